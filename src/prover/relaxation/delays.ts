/** Delays decide only which way comes first in a relaxed plan, never what can be reached. */

export const TURN = 8;
/** For counting on a thing being in the right room without bringing it. */
export const LEFT_BEHIND = 3 * TURN;
export const FATAL = 50 * TURN;
