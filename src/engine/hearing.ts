import type { Rule } from "../story/form.ts";
import type { Match } from "./machine/rule-list.ts";

/** The rules that hear one command, in the order in which they do. */
export class Hearing {
  readonly #positions = new Map<Rule, number>();
  /** For another hearing: the latest that any of its first so many rules comes in this one. */
  readonly #latest = new Map<Hearing, number[]>();

  constructor(private readonly matches: readonly Match[]) {
    for (const [at, { rule }] of matches.entries()) if (!this.#positions.has(rule)) this.#positions.set(rule, at);
  }

  matchOf(rule: Rule): Match | undefined {
    return this.matches[this.#positionOf(rule)];
  }

  /** Whether all that could intercept the other command before this rule could intercept this command too. */
  hasRivalsOf(other: Hearing, rule: Rule): boolean {
    let latest = this.#latest.get(other);
    if (!latest) {
      latest = [-1];
      for (const [at, match] of other.matches.entries())
        latest.push(Math.max(latest[at], this.#positionOf(match.rule)));
      this.#latest.set(other, latest);
    }
    return latest[other.#positionOf(rule)] < this.#positionOf(rule);
  }

  #positionOf(rule: Rule): number {
    return this.#positions.get(rule) ?? Number.POSITIVE_INFINITY;
  }
}
