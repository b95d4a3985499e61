import { fold } from "../../core/fold.ts";
import { and, assign, same, slot, TRUE, value, when } from "../expressions.ts";
import type { Effect, Story } from "../form.ts";
import type { Node } from "../source/tree.ts";
import { compileBlock, compileEachTurn, mark } from "./blocks.ts";
import { compileCondition } from "./conditions.ts";
import type { Draft } from "./draft.ts";
import { withoutForeignKeys } from "./habits.ts";
import type { Patterns } from "./patterns.ts";
import { compileRules, onlyWhile } from "./rules.ts";
import { declarable } from "./variables.ts";

const STAGES = ["waiting", "on", "over"];
const [WAITING, ON, OVER] = STAGES.map((_, index) => value(index));

/** Returns what adds the scenes' blocks and rules to the story. */
export function declareScenes(node: Node | undefined, draft: Draft): (story: Story, patterns: Patterns) => void {
  const scenes = declarable(node, "scenes: { night: { begins: rang } }", draft).map(({ key, value: body }) => {
    const word = fold(key.text);
    const fields = draft.read.fields(
      withoutForeignKeys(body, "a scene", draft.report),
      "a scene",
      `${key.text}: { begins: rang }`,
    );
    const stage = draft.addVariable(
      { key: `${word}@scene`, kind: "choice", start: 0, min: 0, max: 2, values: STAGES },
      key,
    );
    draft.signs.addDeclared(stage, "scene", word, body);
    const isOn = same(slot(stage), ON);
    if (fields.end && !fields.ends)
      draft.report.warn(fields.end, 'This "end" never runs: the scene has no "ends".', "Add one.");
    draft.declare(key, { kind: "scene", isOn });
    return { key, word, fields, stage, isOn };
  });
  return (story, patterns) => {
    const compiled = scenes.map(({ key, word, fields, stage, isOn }) => {
      const turning = (which: "start" | "end", test: Node | undefined): Effect => {
        const label = `the ${which} of the scene ${key.text}`;
        const [from, to] = which === "start" ? [WAITING, ON] : [ON, OVER];
        return when(and(same(slot(stage), from), compileCondition(test, { draft }) ?? TRUE), [
          mark(draft, "block", label, test ?? key),
          assign(stage, to),
          ...compileBlock(fields[which], { draft, patterns, origin: `${word}:${which}`, label }),
        ]);
      };
      return {
        start: turning("start", fields.begins),
        end: fields.ends ? [turning("end", fields.ends)] : [],
        eachTurn: fields.each_turn ? [when(isOn, compileEachTurn(fields.each_turn, patterns, word))] : [],
        rules: compileRules(fields.rules, { kind: "group", word }, patterns).flatMap((rule) => onlyWhile(isOn, rule)),
      };
    });
    // Scenes end before any begins, so that one can follow another within a turn.
    const starts = compiled.map(({ start }) => start);
    story.intro = [...story.intro, ...starts];
    story.eachTurn = [...story.eachTurn, ...compiled.flatMap(({ end, eachTurn }) => [...end, ...eachTurn]), ...starts];
    story.rules = [...compiled.flatMap(({ rules }) => rules), ...story.rules];
  };
}
