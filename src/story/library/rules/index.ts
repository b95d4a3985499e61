import type { Rule } from "../../form.ts";
import { rulesOf } from "../action.ts";
import { ACTIONS } from "../verbs/index.ts";

export { exitRules } from "../verbs/go.ts";
export { adaptedRules } from "./adapted.ts";

/** The standard library, in the same form as a story's own rules. */
export const LIBRARY: Rule[] = ACTIONS.flatMap((action) => rulesOf(action));
