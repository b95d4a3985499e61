import type { Action } from "../action.ts";
import * as body from "./body.ts";
import * as close from "./close.ts";
import * as drop from "./drop.ts";
import * as examine from "./examine.ts";
import * as force from "./force.ts";
import * as give from "./give.ts";
import * as go from "./go.ts";
import * as handling from "./handling.ts";
import * as lighting from "./lighting.ts";
import * as lock from "./lock.ts";
import * as look from "./look.ts";
import * as open from "./open.ts";
import * as put from "./put.ts";
import * as remove from "./remove.ts";
import * as search from "./search.ts";
import * as senses from "./senses.ts";
import * as status from "./status.ts";
import * as take from "./take.ts";
import * as talk from "./talk.ts";
import * as unlock from "./unlock.ts";
import * as use from "./use.ts";
import * as wear from "./wear.ts";

/** The order is that in which actions are offered, and settles a tie between two wordings. */
const VERBS = [
  look,
  examine,
  search,
  take,
  drop,
  put,
  open,
  close,
  unlock,
  lock,
  wear,
  remove,
  go,
  use,
  give,
  talk,
  status,
  handling,
  lighting,
  force,
  senses,
  body,
] as const;

type MessageKeysOf<Verb> = Verb extends { messages: infer Messages } ? keyof Messages : never;

export const ACTIONS: readonly Action[] = VERBS.flatMap((verb) => verb.actions);

export const VERB_MESSAGES: Record<MessageKeysOf<(typeof VERBS)[number]>, string> = Object.assign(
  {},
  ...VERBS.map((verb) => ("messages" in verb ? verb.messages : {})),
);
