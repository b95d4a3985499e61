import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import * as edits from "../../../src/author/edit/index.ts";
import { DIRECTIONS } from "../../../src/story/directions.ts";
import { readStory } from "../../../src/story/load.ts";
import { play } from "../../engine/play.ts";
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

/** Makes one edit, and says what the story must show afterwards. */
function randomEdit(text, { picks, name, prose }) {
  const { rooms, things, variables, actions } = outline(text);
  let used = 0;
  const pick = (list) => list[picks[used++ % picks.length] % list.length];
  const toss = () => pick([true, false]);
  const room = pick(rooms);
  const [thing, exit, rule] = [pick(things), pick(room.exits), pick(actions)];
  const flag = pick(variables.filter(({ kind }) => kind === "flag"))?.id;
  const any = pick([...rooms, ...things, ...variables]);
  const some = (list) => list.filter((each) => each && toss());
  const find = (list, id) => list.find((each) => each.id === id);
  const exitIn = (now, direction) => find(now.rooms, room.id).exits.find((each) => each.direction === direction);

  const conditions = some([
    thing && { kind: "has", thing: thing.id },
    { kind: "visited", room: room.id, not: true },
    flag && { kind: "flag", flag },
  ]);
  const action = {
    trigger: toss()
      ? { kind: "arrive", room: room.id }
      : { kind: "on", verb: pick(["ring", "blow into"]), ...(thing && { thing: thing.id }) },
    conditions,
    effects: [
      { kind: "say", text: prose },
      ...some([
        { kind: "score", points: 3 },
        thing && { kind: "move", what: thing.id, to: "player" },
        { kind: "move", what: "player", to: room.id },
        flag && { kind: "set", flag, value: true },
        { kind: "win", text: prose },
      ]),
    ],
    ...(conditions.length > 0 && toss() && { otherwise: prose }),
    ...(toss() && { once: true }),
  };
  if (action.trigger.kind === "on" && toss()) action.room = room.id;
  const hasAction = (now, { key }) => expect(now.actions.find((each) => each.key === key).action).toEqual(action);
  const direction = pick(DIRECTIONS);
  const way = { to: pick(rooms).id, oneWay: toss(), hidden: toss() };
  const place = pick([...rooms, { id: "player" }, { id: "nowhere" }]).id;

  return pick(
    [
      [
        () => edits.addRoom(text, name, { description: prose }),
        (now, { id }) => expect(find(now.rooms, id)).toMatchObject({ name, description: prose }),
      ],
      [
        () => edits.changeRoom(text, room.id, { description: prose, dark: toss() }),
        (now) => expect(find(now.rooms, room.id).description).toBe(prose),
      ],
      [
        () => edits.addThing(text, name, { place, description: prose, lid: pick(["none", "locked"]) }),
        (now, { id }) => expect(find(now.things, id)).toMatchObject({ name, place, description: prose }),
      ],
      thing && [
        () =>
          edits.changeThing(text, thing.id, {
            description: prose,
            droppable: toss(),
            aliases: [name],
            ...(toss() && { place }),
          }),
        (now) => expect(find(now.things, thing.id)).toMatchObject({ description: prose, aliases: [name] }),
      ],
      [
        () => edits.connect(text, room.id, direction, way.to, way),
        (now) => expect(exitIn(now, direction)).toMatchObject({ to: way.to, hidden: way.hidden }),
      ],
      exit && [
        () => edits.changeExit(text, room.id, exit.direction, way),
        (now) => expect(exitIn(now, exit.direction)).toMatchObject({ to: way.to, hidden: way.hidden }),
      ],
      exit && [
        () => edits.addDoor(text, room.id, exit.direction, name),
        (now, { id }) => expect(exitIn(now, exit.direction).door).toBe(id),
      ],
      exit && [
        () => edits.disconnect(text, room.id, exit.direction),
        (now) => expect(exitIn(now, exit.direction)).toBeUndefined(),
      ],
      [() => edits.addVariable(text, name), (now, { id }) => expect(find(now.variables, id).kind).toBe("flag")],
      [
        () => edits.changeSettings(text, { intro: prose, start: room.id, author: name }),
        (now) => expect(now).toMatchObject({ intro: prose, start: room.id, author: name }),
      ],
      [() => edits.addAction(text, action), hasAction],
      rule?.action && [() => edits.changeAction(text, rule.key, action), hasAction],
      rule && [() => edits.removeAction(text, rule.key), (now) => expect(now.actions).toHaveLength(actions.length - 1)],
      [
        () => edits.rename(text, any.id, name),
        (now, { text: renamed }) => {
          expect(edits.usesOf(renamed, any.id)).toHaveLength(edits.usesOf(text, any.id).length);
          expect(now.actions).toHaveLength(actions.length);
        },
      ],
      [
        () => edits.remove(text, any.id, { waive: toss() }),
        (now) => expect(find([...now.rooms, ...now.things, ...now.variables], any.id)).toBeUndefined(),
      ],
    ].filter(Boolean),
  );
}

const FAIR_REFUSALS = /is taken|already has a way|only one\.|is a door|hand-written condition|leads to no one room/;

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
        const [make, verify] = randomEdit(text, each);
        const done = unlessRefused(make, text);
        if (!done) continue;
        expect(readStory(done.text).errors).toEqual([]);
        verify(outline(done.text), done);
        expect(done.text.startsWith("\uFEFF")).toBe(story.startsWith("\uFEFF"));
        expect(done.text).not.toMatch(story.includes("\r") ? /(?<!\r)\n/ : /\r/);
        if (!/remove|disconnect|changeExit|changeAction/.test(make) && done.notes.length === 0)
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
    const { text, id } = edits.addThing(story, "plaque", { place: "player", description: typed });
    const ringing = edits.addAction(text, {
      trigger: { kind: "on", verb: "ring", thing: id },
      conditions: [],
      effects: [{ kind: "say", text: typed }],
    });
    const { say } = play(`${ringing.text}\n# clew:`);
    expect([say("examine plaque"), say("ring plaque")]).toEqual([typed, typed]);
  };
  fc.assert(fc.property(prose, fc.constantFrom(...Object.values(STORIES)), check), { seed: 5, numRuns: RUNS * 5 });
});

it.each([
  ["the mill", MILL],
  ["the escape room", readFileSync("stories/escape-room.yaml", "utf8")],
])("can rename and remove each id of %s", (_, story) => {
  const { rooms, things, variables } = outline(story);
  const keysOf = (text) => outline(text).story.variables.map(({ key }) => key);
  for (const { id, kind } of [...(rooms.length > 1 ? rooms : []), ...things, ...variables]) {
    const rename = () => edits.rename(story, id, "quux").text;
    if (kind === "secret" || kind === "timer") expect(rename).toThrow("no name but its id");
    else expect(keysOf(rename())).toEqual(keysOf(story));
    expect(() => edits.usesOf(edits.remove(story, id).text, id)).toThrow("has nothing called");
  }
});
