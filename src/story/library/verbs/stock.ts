/** Short ways to write an action that has only a stock reply, until a story gives it a meaning. */

import type { Action } from "../action.ts";
import type { MessageKey } from "../messages/index.ts";
import { message, succeed } from "../rules/writing.ts";

/** It succeeds, so a story's `after` rules hear of it. */
export function harmless(command: string, reply: MessageKey, wordings?: string[], spare?: string[]): Action {
  return { command, wordings, spare, steps: [succeed(message(reply))], stock: true };
}

export function refused(command: string, reply: MessageKey, wordings?: string[], spare?: string[]): Action {
  return { command, wordings, spare, steps: [message(reply)], stock: true };
}
