const STROKES = / {3}|[\u2500-\u259f]|([*|#+=-] ?){3}/;
const SIX_WORDS = /( [^ *|#+=\u2500-\u259f-]{2,}){6}/;
/** What pictures have and sentences lack. Dashes and asterisks are in both. */
export const FRAMEWORK = /[^.!? ] {3}|[|+#\\\u2500-\u259f]|^\* .*[^* ].* \*$/;
const PUNCTUATED_OR_LONG = /[\p{L}\p{M}][*"'”’]*[.,;:!?…。、，！？؟]|^(?:\P{L}*\p{L}){30}/u;

/** Whether a line of a reply is part of a picture, and so must keep its columns. */
export function isDrawing(line: string): boolean {
  return STROKES.test(line) && !isProse(line);
}

/** A line may be neither, such as a label. */
export function isProse(line: string): boolean {
  return SIX_WORDS.test(line) || (!FRAMEWORK.test(line) && PUNCTUATED_OR_LONG.test(line));
}
