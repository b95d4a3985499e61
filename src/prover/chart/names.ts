/** A feat in words that the story's author knows. */

import { fold } from "../../core/fold.ts";
import { list } from "../../core/words.ts";
import { rulebookOf } from "../../engine/machine/rulebook.ts";
import { secretText } from "../../engine/machine/typed.ts";
import { placesOfKind, startOf, thingAt } from "../../story/entities.ts";
import { type Effect, HERE, PLAYER, type Place, type Story } from "../../story/form.ts";
import { effectsOfRule, ownedRules } from "../../story/walk.ts";
import { stepsIn } from "../task/steps.ts";
import type { Operator, Step, Task, Term } from "../task/task.ts";
import { not } from "../task/terms.ts";
import { testInWords } from "../words/terms.ts";
import { isOnceMark, placeInWords, valueInWords, variableInWords } from "../words/values.ts";
import type { Feat } from "./feats.ts";

/** The command, with things by their names, and a secret by its id, since another game draws another. */
export function commandInWords(task: Task, operator: Operator): string {
  const { story, start } = task;
  const { thingByWord } = rulebookOf(story);
  const { words } = operator.command;
  const named = words.map((word, at) => {
    const thing = at > 0 && words[at - 1] !== "about" ? thingByWord.get(word) : undefined;
    return thing === undefined ? word.replaceAll("_", " ") : thingAt(story, thing).name;
  });
  return operator.secrets
    .filter(({ value }) => "slot" in value)
    .reduce((line, secret) => line.replace(secretText(secret, start), `[${secret.id}]`), named.join(" "));
}

/** Of the commands that bring it about, the one that the author wrote, or else the one that does least besides. */
export function plainestOf(
  { story, things, variables }: Task,
  { site, operators, writes }: Feat,
): Operator | undefined {
  const written = /^(?:on|after): (\S+)/.exec(site?.label ?? "")?.[1].split("|")[0];
  // A holdall can be filled by any TAKE, but the command to show is the one that names both thing and bag.
  const [first] = site ? [] : writes;
  const moved = things.findIndex((thing) => thing && thing.place === first?.slot);
  const isPut = moved >= 0 && first.value.op === "value" && !isSomebody(story, first.value.value);
  const wanted = (isPut ? [moved, (first.value as { value: Place }).value] : []).flatMap((place) => {
    const entity = story.entities[place];
    return entity.kind === "thing" ? entity.word : [];
  });
  const costOf = ({ command: { words }, steps }: Operator): number => {
    const isUnwritten = (written !== undefined && words[0] !== written) || /^(?:\d+|order)$/.test(words[0]);
    const changes = stepsIn(steps).flatMap((step) => (step.do === "set" ? variables[step.slot] : []));
    // Things move whenever one is first taken or stowed, so that counts for less.
    const others = changes.filter(({ kind, key }) => kind !== "place" && !key.endsWith(".worn"));
    const flaws = +isUnwritten + 2 * wanted.filter((word) => !words.includes(word)).length;
    return 1e9 * flaws + 1e6 * others.length + 100 * changes.length + words.length;
  };
  return [...operators].map((each) => [each, costOf(each)] as const).sort(([, a], [, b]) => a - b)[0]?.[0];
}

function isSomebody(story: Story, place: Place): boolean {
  const entity = story.entities[place];
  return place === PLAYER || (entity.kind === "thing" && entity.traits.person);
}

export function titleOf(task: Task, feat: Feat): string {
  const { story } = task;
  const label = feat.site?.label ?? "";
  const [, wording] = /^(?:on|after): ([^,]*)/.exec(label) ?? [];
  const operator = plainestOf(task, feat);
  if (wording?.startsWith("arrive")) return `arrive in ${arrivalOf(story, feat) ?? "a room"}`;
  if (!operator || wording === "any") {
    if (label.startsWith("the timer")) return `${label} runs out`;
    if (label.startsWith("the ")) return label.replaceAll("_", " ");
    const occasion = wording ? "on any command" : "in time";
    const [change] = changesOf(story, feat);
    if (change) return `${occasion}: ${change}`;
    const tests = testsBefore(story, operator?.steps ?? task.tick, feat);
    return tests.length > 0 ? `once ${testInWords(story, { op: "and", of: tests })}` : occasion;
  }
  // The author's own verb is better than the library's word for it, if the pattern says all that the command does.
  const words = fold(wording ?? "")
    .replaceAll('"', "")
    .split(" ");
  const things = operator.command.words.filter((word) => rulebookOf(story).thingByWord.has(word));
  const isWhole = wording && !/[$|?]/.test(wording) && things.every((word) => words.includes(word));
  return commandInWords(task, isWhole ? { ...operator, command: { ...operator.command, words } } : operator);
}

/** The parts of the last test on the way to the feat's site, but for the compiler's own. */
function testsBefore(story: Story, steps: Step[], { site }: Feat): Term[] {
  const leadsThere = (some: Step[]): boolean =>
    stepsIn(some).some((step) => step.do === "mark" && story.sites[step.site] === site);
  const branch = stepsIn(steps).findLast((step) => step.do === "if" && leadsThere([step]));
  if (branch?.do !== "if") return [];
  const test = leadsThere(branch.then) ? branch.when : not(branch.when);
  return (test.op === "and" ? test.of : [test]).filter((part) => {
    const plain = part.op === "not" ? part.of : part;
    return plain.op !== "slot" || !isOnceMark(story.variables[plain.slot]);
  });
}

/** The room whose rule on arriving it is. */
function arrivalOf(story: Story, { site }: Feat): string | undefined {
  const isIts = (effect: Effect): boolean => effect.do === "mark" && story.sites[effect.site] === site;
  const found = [...ownedRules(story)].find(({ rule }) => [...effectsOfRule(rule)].some(isIts));
  const rooms = found?.rule.patterns.flatMap((each) =>
    each.kind === "arrive" ? (each.room ?? found.owner ?? []) : [],
  );
  return rooms?.length
    ? list(
        rooms.map((room) => placeInWords(story, room)),
        "or",
      )
    : undefined;
}

/** What it changes, as clauses. */
export function changesOf(story: Story, { writes }: Feat): string[] {
  const clauses = writes
    .filter(({ slot }) => isNoticed(story, slot) && !story.variables[slot].points)
    .map(({ slot, value }) =>
      value.op === "value" ? valueInWords(story, slot, value.value) : `${variableInWords(story, slot)} changes`,
    );
  return [...new Set(clauses)];
}

/** It is the story's own, or carries points, and is not the compiler's note that something was done or seen. */
export function isNoticed({ variables, timers, secrets }: Story, slot: number): boolean {
  if (slot >= variables.length || timers.some(({ left }) => left === slot)) return false;
  const { key, points } = variables[slot];
  const isOwn = timers.some(({ running }) => running === slot) || secrets.some(({ shown }) => shown === slot);
  return isOwn || !!points || !key.includes("@") || key.endsWith("@place");
}

export function pointsOf(story: Story, { writes }: Feat): number {
  const slots = new Set(writes.map(({ slot }) => slot));
  return [...slots].reduce((sum, slot) => sum + (story.variables[slot]?.points ?? 0), 0);
}

/** The room where it is done, if there is just one, or where the thing that is taken lies at first. */
export function roomOf(task: Task, feat: Feat): string | undefined {
  const { story, things } = task;
  // An arrival is named by its room, and the one left behind would only confuse.
  if (placesOfKind(story, "room").length === 1 || feat.site?.label.startsWith("after: arrive")) return undefined;
  const rooms = new Set([...feat.operators].map(({ room }) => room));
  const taken = feat.site ? undefined : feat.writes.find(({ value }) => value.op === "value" && value.value === PLAYER);
  let place: Place | null | undefined = rooms.size === 1 ? [...rooms][0] : null;
  if (taken && taken.slot !== HERE) place ??= things.findIndex((thing) => thing?.place === taken.slot);
  while (story.entities[place ?? -1]?.kind === "thing") place = startOf(story, place as Place);
  const room = story.entities[place ?? -1];
  return room?.kind === "room" ? room.name : undefined;
}
