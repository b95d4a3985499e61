import { readDatabase } from "../../src/author/import/database.ts";
import { Chance } from "../../src/core/chance.ts";
import { META_WORDS } from "../../src/core/meta.ts";
import type { TwoWords } from "../../src/story/form.ts";
import { type Answer, ScottFree, steadied, withRoll } from "./scottfree.ts";
import { differences, Played } from "./state.ts";

/** Chooses the next line, or ends the game with null. */
export type Player = (played: Played, turn: number) => string | null;

export const typing =
  (lines: readonly string[]): Player =>
  (_, turn) =>
    lines[turn] ?? null;

/** Follows some lines, and then mixes what makes sense with what does not. */
export function wandering(seed: number, lead: readonly string[], turns: number): Player {
  const chance = new Chance(seed);
  const pick = <Item>(list: readonly Item[]): Item => list[chance.below(list.length)];
  const meta: readonly string[] = Object.values(META_WORDS).flat();
  return ({ game }, turn) => {
    if (turn >= lead.length + turns) return null;
    if (turn < lead.length) return lead[turn];
    const { verbs, nouns } = game.story.twoWords as TwoWords;
    // The original cuts what it echoes at nine letters. LOOK may be the story's addition.
    const typeable = (word: string) => word.length <= 9 && !meta.includes(word) && word !== "look";
    const sensible = game.reply("").actions.filter((line) => line.split(" ").every(typeable));
    const word = (groups: string[][]) => pick([...groups.flat().filter(typeable), "qqq"]);
    return pick([
      () => pick(sensible) ?? "i",
      () => pick(sensible) ?? "i",
      () => pick(sensible) ?? "i",
      () => pick([..."nsewudi"]),
      () => `${word(verbs)} ${word(nouns)}`,
      () => pick([word(verbs), word(nouns), `${word(verbs)} qqq now`]).toUpperCase(),
    ])();
  };
}

export interface Comparison {
  faults: string[];
  commands: number;
  /** The last thing that ScottFree said. */
  last: Answer;
}

export interface Trial {
  source: string;
  wins: string[];
  /** What every roll for a chance event comes to, from 0 to 99. */
  roll: number;
}

/** Plays the same lines in the story and in ScottFree, up to the first difference in text or state. */
export async function compare(program: string, { source, wins, roll }: Trial, player: Player): Promise<Comparison> {
  const { lightTime } = readDatabase(source);
  const played = new Played(steadied(source), wins, roll);
  const theirs = new ScottFree(program, withRoll(steadied(source), roll));
  try {
    const lines: string[] = [];
    let [text, last] = [played.opening, await theirs.opening()];
    for (;;) {
      const isOver = played.game.machine.status !== "playing";
      // The original runs some texts together that a story puts on lines of their own.
      const [ours, wanted] = [text, last.text].map((said) => said.replaceAll(" ", ""));
      const faults = [
        ...((last.isCut ? ours.endsWith(wanted) : ours === wanted) ? [] : [`says "${text}", not "${last.text}"`]),
        ...(isOver === (last.state === null) ? [] : [`the game is ${isOver ? "" : "not "}over`]),
        ...differences(played.state(lightTime), last.state ?? {}),
      ].map((fault) => `with the roll ${roll}, after [${lines.join(", ")}]: ${fault}`);
      const line = faults.length > 0 || isOver ? null : player(played, lines.length);
      if (line === null) return { faults, commands: lines.length, last };
      lines.push(line);
      [text, last] = [played.command(line), await theirs.command(line)];
    }
  } finally {
    theirs.close();
  }
}
