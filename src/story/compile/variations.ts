import { hashOf } from "../../core/hash.ts";
import type { Secret } from "../form.ts";
import { figure, LIMITS } from "../limits.ts";
import { quoted, type Report } from "../source/report.ts";
import type { Span } from "../source/tree.ts";

/** The story's varied texts. */
export class Variations {
  /** Saves know each by what it says, so other edits leave its count alone. Texts that are alike go by their order. */
  readonly keys: string[] = [];
  readonly #twins = new Map<string, number>();
  readonly #clues: { secret: number; at: Span }[] = [];

  constructor(private readonly report: Report) {}

  add(written: string, at: Span): number {
    if (this.keys.length === LIMITS.variedTexts) {
      this.report.fatal(at, `A story may have ${figure(LIMITS.variedTexts)} varied texts at most.`);
    }
    const key = `text@${hashOf(written.normalize().replace(/\s+/g, " ")).toString(36)}`;
    const count = (this.#twins.get(key) ?? 0) + 1;
    this.#twins.set(key, count);
    return this.keys.push(count === 1 ? key : `${key}#${count}`) - 1;
  }

  noteClue(secret: number, at: Span): void {
    this.#clues.push({ secret, at });
  }

  warnOfClues(secrets: Secret[]): void {
    for (const { secret, at } of this.#clues.filter((clue) => !secrets[clue.secret].known)) {
      this.report.warn(
        at,
        `A wording may never come up, so showing ${quoted(secrets[secret].id)} here does not make it known.`,
        'Move it outside the varied text, or say with "known" when the player has it.',
      );
    }
  }
}
