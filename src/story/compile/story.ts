/** Compiles a whole story: first every id and variable, then all that may refer to them. */

import { fold } from "../../core/fold.ts";
import type { Marker, Story } from "../form.ts";
import { packFor } from "../language/packs.ts";
import { barriersAmong } from "../library/reach.ts";
import type { Fields } from "../source/reader.ts";
import { quoted, type Report } from "../source/report.ts";
import { type Entry, isEmpty, type Node, type Table } from "../source/tree.ts";
import { compileBlock, compileEachTurn } from "./blocks.ts";
import { declareCounts } from "./counts.ts";
import { declareDetails } from "./details.ts";
import type { Draft } from "./draft.ts";
import { findHidden } from "./hiding.ts";
import { declareThings } from "./kinds.ts";
import { declareLiquids } from "./liquids.ts";
import { compileMessages } from "./messages.ts";
import { checkParts } from "./parts.ts";
import { Patterns } from "./patterns.ts";
import { provideFor } from "./provisions.ts";
import { declareRegions } from "./regions.ts";
import { checkRoomNames, compileRoom, joinRooms, readExits } from "./rooms.ts";
import { compileRules } from "./rules.ts";
import { declareScenes } from "./scenes.ts";
import { declareSeats } from "./seats.ts";
import { speechFor } from "./speech.ts";
import { compileStyle } from "./style.ts";
import { checkContainment, declareThing, finishThing, placeThing, type Written } from "./things.ts";
import { checkTopics } from "./topics.ts";
import { readWordLists } from "./two-words.ts";
import { declareSecrets, declareTimers, declareVariables } from "./variables.ts";
import { checkWords, readWords } from "./words.ts";

const MARKERS: Marker[] = ["nowhere", "player", "its rooms"].map((id) => ({ kind: "marker", id }));
const TOP = { start: 0, end: 0 };
const SMALLEST_STORY = "A story starts: clew: 1, then title: My Story, then rooms:, each on a line of its own.";

export function compileStory(root: Node, draft: Draft): Story {
  const { read } = draft;
  const report: Report = draft.report;
  if (root.kind !== "table") {
    report.fatal(root, isEmpty(root) ? "The file is empty." : "This is not a story: it has no keys.", SMALLEST_STORY);
  }
  checkVersion(root, draft);
  const top = read.fields(root, "a story", "");
  const language = readLanguage(top, draft);
  const pack = packFor(language);
  draft.isMarkdown = read.flag(top.markdown) ?? false;

  draft.places = MARKERS.length;
  const roomEntries = read.entries(top.rooms, "rooms: { hall: { description: A bare hall. } }");
  if (roomEntries.length === 0 && (!top.rooms || top.rooms.kind === "table" || isEmpty(top.rooms))) {
    report.error(top.rooms ?? TOP, "A story needs at least one room.", "For example: rooms: { hall: {} }");
  }
  const roomBodies = declareRooms(roomEntries, draft);
  const lastRoom = draft.places - 1;
  const finishRegions = declareRegions(top.regions, draft);
  const declaredThings = declareThings(top.things, top.kinds, draft);
  const writtenThings = [...declaredThings, ...declareDetails(roomBodies, declaredThings, draft)];
  const liquids = declareLiquids(top.liquids, draft);
  findHidden(writtenThings, draft);
  const start = draft.resolve(read.scalar(top.start, "a room's id"), ["room"])?.place ?? MARKERS.length;
  draft.addVariable(
    { key: "player@place", kind: "place", start, min: MARKERS.length, max: lastRoom },
    top.start ?? TOP,
  );
  declareVariables(top.vars, draft);
  const finishCounts = declareCounts(top.counts, draft);
  const finishSecrets = declareSecrets(top.secrets, draft);
  const finishTimers = declareTimers(top.timers, draft);
  const finishScenes = declareScenes(top.scenes, draft);

  const writtenRooms = roomBodies.map((room) => {
    const points = read.number(room.fields.score);
    draft.visited.set(room.place, draft.addFlag(`${fold(room.key.text)}@visited`, room.key, { points }));
    return { ...room, exits: readExits(room.fields.exits, draft) };
  });
  const doors = new Set(writtenRooms.flatMap(({ exits }) => exits.map(({ door }) => door)));
  const pairs = writtenThings.map(
    (written) => [declareThing(written, doors.has(written.place), pack, draft), written] as const,
  );
  const things = new Map(pairs.map(([thing, { place }]) => [place, thing]));
  draft.things = things;
  finishCounts();
  for (const [thing, written] of pairs) placeThing(thing, written, draft);
  checkContainment(things, writtenThings, draft);
  const seat = declareSeats(draft);
  draft.barriers = barriersAmong(things, { variables: draft.variables, seat });

  const settings = readSettings(top, language, draft);
  const patterns = new Patterns(draft, things, settings, pack.speech);
  const rooms = new Map(writtenRooms.map((room) => [room.place, compileRoom(room, patterns)]));
  checkRoomNames(rooms, writtenRooms, draft);
  finishRegions(rooms, patterns);
  joinRooms(rooms, writtenRooms, things, draft);
  for (const [thing, written] of pairs) finishThing(thing, written, patterns);
  const story: Story = {
    ...settings,
    ...(seat !== undefined && { seat }),
    variables: draft.variables,
    entities: [...MARKERS, ...rooms.values(), ...things.values()],
    secrets: finishSecrets(),
    timers: finishTimers(patterns),
    intro: compileBlock(top.intro, { draft, patterns, origin: ":intro", label: "intro" }),
    rules: compileRules(top.rules, { kind: "story" }, patterns),
    eachTurn: compileEachTurn(top.each_turn, patterns),
    sites: draft.sites,
    messages: compileMessages(top.messages, pack, draft),
  };
  if (read.flag(top.opening_turn)) story.intro = [...story.intro, ...story.eachTurn];
  finishScenes(story, patterns);
  checkParts(story, writtenThings, draft);
  patterns.checkAgainst(provideFor(story, writtenThings, liquids, patterns));
  const speech = speechFor(story, pack, Object.fromEntries(patterns.native));
  if (speech) story.speech = speech;
  if (top.cover) story.cover = draft.media.use(top.cover, "image");
  if (top.style) story.style = compileStyle(top.style, read);
  if (Object.keys(draft.media.addresses).length > 0) story.media = draft.media.addresses;
  if (draft.variations.keys.length > 0) story.variations = draft.variations.keys;
  draft.signs.giveTo(story.variables);
  draft.variations.warnOfClues(story.secrets);
  if (draft.report.errors.length === 0) checkTopics(story, patterns.written, draft);
  if (draft.report.errors.length === 0) checkWords(story, top.words, draft);
  return story;
}

/** Comes first, since a later version's keys would all be unknown. */
function checkVersion({ entries }: Table, { read, report }: Draft): void {
  const node = entries.find(({ key }) => fold(key.text) === "clew")?.value;
  if (!node) report.error(TOP, "A story states the version of its format.", "Add this line at the top: clew: 1");
  const version = read.scalar(node, "1");
  if (!version || version.text === "1") return;
  const message = `This Clew reads version 1 of the story format, not ${quoted(version.text)}.`;
  if (Number(version.text) >= 2) report.fatal(version, message, "Update Clew to play this story.");
  report.error(version, message, report.corrected(version, "1"));
}

function declareRooms(entries: Entry[], draft: Draft): Written<"a room">[] {
  return entries.flatMap(({ key, value }) => {
    if (!draft.canDeclare(key)) return [];
    const place = draft.places++;
    draft.declare(key, { kind: "room", place });
    const errorsBefore = draft.report.errors.length;
    const fields = draft.read.fields(value, "a room", `${key.text}: { description: A bare room. }`);
    if (value.kind === "faulty" || draft.report.errors.length > errorsBefore) draft.unread.add(place);
    return [{ key, place, fields }];
  });
}

function readLanguage(top: Fields<"a story">, { read, report }: Draft): string {
  const language = read.scalar(top.language, "a language tag");
  if (language && !/^[a-z]{2,3}(?:-[a-z\d]{1,8}){0,8}$/i.test(language.text)) {
    report.error(language, `${quoted(language.text)} is not a language tag.`, "Use a tag such as en, es or pt-BR.");
  }
  return language?.text ?? "en";
}

function readSettings(top: Fields<"a story">, language: string, draft: Draft) {
  const { read } = draft;
  const [author, ifid] = [read.phrase(top.author), read.phrase(top.ifid)];
  const parser = read.choice(top.parser, ["standard", "literal", "two_word"]) ?? "standard";
  draft.wordLists = readWordLists(top, parser === "two_word", draft);
  const hands = read.number(top.hands, 1);
  return {
    title: read.phrase(top.title) ?? "Untitled",
    ...(author === undefined ? {} : { author }),
    ...(ifid === undefined ? {} : { ifid }),
    language,
    parser: parser === "two_word" ? "literal" : parser,
    ...(draft.wordLists && { twoWords: draft.wordLists.lists }),
    uppercase: read.flag(top.uppercase) ?? false,
    deadEndsAllowed: read.choice(top.dead_ends, ["allowed"]) !== undefined,
    hints: read.flag(top.hints) ?? true,
    carryLimit: read.number(top.carry_limit, 0) ?? null,
    ...(hands !== undefined && { hands }),
    ...(read.flag(top.show_exits) && { showExits: true }),
    words: readWords(top.words, draft),
  };
}
