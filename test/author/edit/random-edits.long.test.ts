import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import * as edits from "../../../src/author/edit/index.ts";
import { Survey } from "../../../src/author/forms/index.ts";
import { DIRECTIONS } from "../../../src/story/directions.ts";
import { readStory } from "../../../src/story/load.ts";
import { play } from "../../engine/play.ts";
import {
  filled,
  listed,
  newRoom,
  newRule,
  newThing,
  newVariable,
  opened,
  roomPage,
  says,
  sent,
  settingsPage,
  thingPage,
  variablePage,
} from "../forms/support.ts";
import { changes, fresh, MILL } from "./support.ts";

const { EditError, outline } = edits;
const RUNS = Number(process.env.EDIT_RUNS ?? 5);

const DATA = parse(MILL.replace("ghost:\n", "ghost: {}\n"), { schema: "failsafe" });
const restyled = (options) => stringify(DATA, { schema: "failsafe", ...options });
const STORIES = {
  new: fresh(),
  "by hand": MILL,
  "with CRLF and a BOM": `\uFEFF${MILL.replaceAll("\n", "\r\n")}`,
  "with no last line break": restyled({ indentSeq: false }).trimEnd(),
  "indented by four, and folded": restyled({ indent: 4, lineWidth: 30, minContentWidth: 10 }),
  "all in braces": restyled({ collectionStyle: "flow" }),
  "as JSON": JSON.stringify(DATA, null, 2),
  "with a comment after every line": restyled({ lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true }).replace(
    /^( *)\S.*\n/gm,
    (line, indent, at) => `${line}${indent}# note ${at}\n`,
  ),
};

const PIECES = [
  ..."{}[]:#,'\"\\-*&!|>%@`?~ \t\n",
  ": ",
  " #",
  "{{",
  "{if x}",
  "é",
  "日本",
  "🙂",
  "\u00a0",
  "\u2028",
  "word",
  "true",
  "null",
  "---",
  "A rather long run of ordinary words. ",
];
const prose = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 12 }).map((pieces) => pieces.join(""));
const NAMES = [
  "Cellar",
  "café table",
  "Mr. O'Neil",
  "42",
  "north",
  "score",
  "__proto__",
  "fish & chips",
  "a: b #c",
  "{x}",
  "鍵",
  "W",
  "İz ½",
  "sack",
];
const name = fc.tuple(fc.constantFrom(...NAMES), fc.constantFrom("", "", " two")).map((parts) => parts.join(""));
const step = fc.record({ picks: fc.array(fc.nat(1000), { minLength: 40, maxLength: 40 }), name, prose });

/** Makes one edit, and says what the story must show afterwards, and whether comments may go with it. */
function randomEdit(text, { picks, name, prose }) {
  const { rooms, things } = outline(text);
  const [rules, variables] = [listed(text, "Rules"), new Survey(text).all("vars").map(({ value }) => ({ id: value }))];
  let used = 0;
  const pick = (list) => list[picks[used++ % picks.length] % list.length];
  const toss = () => pick([true, false]);
  const room = pick(rooms);
  const [thing, exit, old] = [pick(things), pick(room.exits), pick(rules)];
  const flag = pick(variables.filter(({ id }) => opened(text, variablePage(["vars", id])).values.sort === "flag"))?.id;
  const any = pick([...rooms, ...things, ...variables]);
  const anyPage = rooms.includes(any)
    ? roomPage(any.id)
    : things.includes(any)
      ? thingPage(any.id)
      : variablePage(["vars", any.id]);
  const some = (list) => list.filter((each) => each && toss());
  const exitIn = (now, direction) =>
    outline(now)
      .rooms.find(({ id }) => id === room.id)
      .exits.find((each) => each.direction === direction);

  const when = some([
    thing && { kind: "has", thing: thing.id },
    { kind: "unvisited", room: room.id },
    flag && { kind: "state", state: flag },
  ]);
  const rule = {
    ...(toss()
      ? { occasion: "arrive", room: room.id, home: "" }
      : { occasion: "on", command: pick(["sing", "blow hard"]), home: pick(["", `rooms ${room.id}`]) }),
    when,
    steps: [
      { kind: "say", text: `So ${prose}` },
      ...some([
        { kind: "score", amount: "3" },
        thing && { kind: "move", thing: thing.id, place: "player" },
        { kind: "send", room: room.id },
        flag && { kind: "state", state: flag },
        { kind: "win", text: prose },
      ]),
    ],
    ...(when.length > 0 && toss() && { else: prose }),
    once: toss(),
  };
  const direction = pick(DIRECTIONS);
  const way = { to: pick(rooms).id, oneWay: toss(), hidden: toss() };
  const place = pick([...rooms, { id: "player" }, { id: "nowhere" }]).id;
  /** Sends a form, after which the form of its subject must show the same. */
  const form = (page, values, pageOf = (done) => done.page ?? page, extra = {}) => [
    () => sent(text, page, { ...values, ...extra }),
    (done) =>
      expect(opened(done, pageOf(done)).values).toMatchObject(done.notes.join().includes("two endings") ? {} : values),
    page === old?.page,
  ];
  const mereWords = { "stranger hard": "mere words" };

  return pick(
    [
      form(newRoom({ isLoose: true }), { name, description: prose }, ({ id }) => roomPage(id)),
      form(roomPage(room.id), { description: prose, dark: toss() }),
      form(newThing(), { name, place, description: prose }, ({ id }) => thingPage(id)),
      thing &&
        form(thingPage(thing.id), {
          description: prose,
          droppable: toss(),
          aliases: name,
          ...(!thing.traits.door && toss() && { place }),
        }),
      form(newVariable(), { sort: "flag" }, ({ id }) => variablePage(["vars", id]), { name }),
      form(settingsPage, { intro: prose, start: room.id, author: name }),
      form(newRule(), rule, undefined, mereWords),
      old && form(old.page, rule, undefined, mereWords),
      form(anyPage, { name }),
      [
        () => edits.connect(text, room.id, direction, way.to, way),
        (done) => expect(exitIn(done, direction)).toMatchObject({ to: way.to, hidden: way.hidden }),
      ],
      exit && [
        () => edits.changeExit(text, room.id, exit.direction, way),
        (done) => expect(exitIn(done, exit.direction)).toMatchObject({ to: way.to, hidden: way.hidden }),
        true,
      ],
      exit && [
        () => edits.addDoor(text, room.id, exit.direction, name),
        (done) => expect(exitIn(done, exit.direction).door).toBe(done.id),
      ],
      exit && [
        () => edits.disconnect(text, room.id, exit.direction),
        (done) => expect(exitIn(done, exit.direction)).toBeUndefined(),
        true,
      ],
      old && [
        () => opened(text, old.page).removal.change(false),
        (done) => expect(listed(done, "Rules")).toHaveLength(rules.length - 1),
        true,
      ],
      [
        () => edits.remove(text, any.id, { waive: toss() }),
        (done) => expect(() => opened(done, anyPage)).toThrow("removed"),
        true,
      ],
    ].filter(Boolean),
  );
}

const FAIR_REFUSALS =
  /is taken|already has a way|only one\.|a condition of its own|would never happen|leads to no one room/;

function unlessRefused(make, text) {
  try {
    return make();
  } catch (error) {
    if (error instanceof EditError && FAIR_REFUSALS.test(error.message)) return undefined;
    throw new Error(`${make}\n${text}`, { cause: error });
  }
}

describe.each(Object.entries(STORIES))("a story %s", (_, story) => {
  it("stays valid through any edits, each of which does what it says or is refused for a fair reason", () => {
    const check = (steps) => {
      let text = story;
      for (const each of steps) {
        const [make, verify, mayDropLines] = randomEdit(text, each);
        const done = unlessRefused(make, text);
        if (!done) continue;
        expect(readStory(done.text).errors).toEqual([]);
        verify(done);
        expect(done.text.startsWith("\uFEFF")).toBe(story.startsWith("\uFEFF"));
        expect(done.text).not.toMatch(story.includes("\r") ? /(?<!\r)\n/ : /\r/);
        if (!mayDropLines && done.notes.length === 0)
          expect(commentsIn(done.text), `${make}\n${changes(text, done.text).join("\n")}`).toEqual(commentsIn(text));
        text = done.text;
      }
    };
    fc.assert(fc.property(fc.array(step, { minLength: 8, maxLength: 12 }), check), {
      seed: 5,
      numRuns: RUNS,
      endOnFailure: true,
    });
  });

  it("is the same, byte for byte, after a room is added, connected and removed", () => {
    const added = edits.addRoom(story, "Attic", { description: "Dust: a lot." });
    const connected = edits.connect(added.text, added.id, "southeast", outline(story).start);
    const { text } = edits.remove(connected.text, added.id);
    expect(changes(story, text).filter((line) => !/["}],?$/.test(line))).toEqual([]);
  });
});

const KNOWN_COMMENTS = new RegExp(`# note \\d+|${MILL.match(/# .*/g).join("|")}`, "g");
const commentsIn = (text) => text.match(KNOWN_COMMENTS) ?? [];

it("shows any typed prose in play just as it was typed", () => {
  const check = (typed, story) => {
    const text = filled(
      story,
      [newThing(), { name: "plaque", place: "player", description: typed }],
      [newRule(), { command: "ring plaque", steps: says(typed) }],
    );
    const { say } = play(`${text}\n# clew:`);
    expect([say("examine plaque"), say("ring plaque")]).toEqual([typed, typed]);
  };
  fc.assert(
    fc.property(
      prose.filter((typed) => typed.trim() !== ""),
      fc.constantFrom(...Object.values(STORIES)),
      check,
    ),
    { seed: 5, numRuns: RUNS * 5 },
  );
});

it.each([
  ["the mill", MILL],
  ["the escape room", readFileSync("stories/escape-room.yaml", "utf8")],
])("can rename and remove each id of %s", (_, story) => {
  const { rooms, things } = outline(story);
  const keysOf = (text) => outline(text).story.variables.map(({ key }) => key);
  for (const [page, { id }] of [
    ...rooms.map((room) => [roomPage, room]),
    ...things.map((thing) => [thingPage, thing]),
  ]) {
    expect(keysOf(sent(story, page(id), { name: "quux" }))).toEqual(keysOf(story));
    if (page === thingPage || rooms.length > 1)
      expect(() => edits.usesOf(edits.remove(story, id), id)).toThrow("has nothing called");
  }
});
