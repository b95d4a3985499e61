/** The format ends a game in one way for victory, death and quitting alike, so the wins have to be told apart. */

import { fold } from "../../core/fold.ts";
import { type Chain, DIE, END, messageOf, SCORE } from "./actions.ts";
import { type Action, type Database, ImportError, isTreasure } from "./database.ts";

export const GAME_OVER = "The game is now over.";
export const WELL_DONE = `Well done.\n${GAME_OVER}`;

export interface Ending {
  /** `treasures` is asking for the score with enough of them stored. */
  cause: Action | "treasures";
  /** What is printed on the way to it, or else the action's number. */
  text: string;
  /** False where the player quits, or the interpreter itself says that they are dead. */
  mayWin: boolean;
}

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

export function endingsOf(game: Database, chains: Chain[]): Ending[] {
  const upToEnd = ({ commands }: Action) =>
    commands.slice(0, commands.includes(END) ? commands.indexOf(END) : undefined);
  const endings = chains.flatMap((chain) =>
    chain.flatMap((action, at): Ending[] => {
      if (!action.commands.includes(END)) return [];
      const certain = chain.slice(0, at).filter(({ conditions }, line) => line === 0 || conditions.length === 0);
      const commands = [...certain, action].flatMap(upToEnd);
      const text = oneLine(commands.map((command) => game.messages[messageOf(command) ?? -1] ?? "").join(" "));
      const quits = chain[0].verb > 0 && /^quit?$/i.test(game.verbs[chain[0].verb] ?? "");
      return [{ cause: action, text: text || `(action ${action.index})`, mayWin: !quits && !commands.includes(DIE) }];
    }),
  );
  const canScore =
    game.treasuresNeeded > 0 &&
    game.items.filter(isTreasure).length >= game.treasuresNeeded &&
    chains.flat().some(({ commands }) => commands.includes(SCORE));
  return canScore ? [{ cause: "treasures", text: oneLine(WELL_DONE), mayWin: true }, ...endings] : endings;
}

/** The endings whose text has one of these in it; with none given, the treasures, if nothing else could be the win. */
export function winningEndings(endings: Ending[], wanted: string[]): Ending[] {
  const refuse = (cause: string): never => {
    if (endings.length === 0) throw new ImportError("Nothing ends this game, so it could not be won.");
    throw new ImportError(`${cause} Name each winning ending with --win and some of its text:\n${listOf(endings)}`);
  };
  if (wanted.length === 0) {
    const [first, ...others] = endings;
    if (first?.cause !== "treasures") return refuse("This is not a treasure game.");
    return others.some(({ mayWin }) => mayWin)
      ? refuse("This game has treasures, and endings of its own too.")
      : [first];
  }
  return wanted.map(oneLine).flatMap((part) => {
    const found = part === "" ? [] : endingsWith(part, endings);
    return found.length > 0 ? found : refuse(`No ending has the text "${part}".`);
  });
}

/** Whole words come before parts of words, so that "win" is not "swing". Part of a number is another number. */
function endingsWith(part: string, endings: Ending[]): Ending[] {
  const literally = fold(part).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const withoutCutting = (run: string) => {
    const edge = `(?!(?<=${run})${run})`;
    const pattern = new RegExp(edge + literally + edge, "u");
    return endings.filter(({ text }) => pattern.test(fold(text)));
  };
  const asWords = withoutCutting("[\\p{L}\\p{N}]");
  return asWords.length > 0 ? asWords : withoutCutting("\\p{N}");
}

export function listOf(endings: Ending[]): string {
  return [...new Set(endings.map(({ text }) => `  ${text}`))].join("\n");
}
