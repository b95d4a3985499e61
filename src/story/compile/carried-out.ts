import type { Effect, Rule, Token } from "../form.ts";
import { LIBRARY } from "../library/rules/index.ts";

/** Whether the library can carry out some command that fits the pattern, so that an `after` rule could run. */
export function isEverCarriedOut(tokens: Token[], provided: Rule[]): boolean {
  const [verb] = tokens;
  // A room's exits bring their own rules for these.
  if (verb.match === "word" && (verb.word === "go" || verb.word === "enter")) return true;
  return [...provided, ...LIBRARY].some(
    ({ patterns, effects }) =>
      patterns.some((pattern) => pattern.kind === "command" && overlap(pattern.tokens, tokens)) && maySucceed(effects),
  );
}

function overlap(library: Token[], story: Token[]): boolean {
  for (let index = 0; index < Math.max(library.length, story.length); index++) {
    const [one, other] = [library.at(index), story.at(index)];
    if (one?.match === "anyWords" || other?.match === "anyWords") return true;
    if (!one || !other) return false;
    if (one.match === "word" && (other.match !== "word" || other.word !== one.word)) return false;
  }
  return true;
}

function maySucceed(effects: Effect[]): boolean {
  return effects.some((effect) => {
    if (effect.do === "if") return maySucceed(effect.then) || maySucceed(effect.otherwise);
    return effect.do === "succeed" || effect.do === "handOver";
  });
}
