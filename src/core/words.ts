/** Small pieces of English, and of laying out a reply. A story's own wording goes through its messages instead. */

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "a", "a and b", "a, b and c". */
export function list(items: readonly string[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Replaces each `{name}` with its value. */
export function fillIn(template: string, values: Record<string, string>): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => values[name]);
}

/** Left out if it is empty. */
type Piece = string | false | undefined;

function joined(pieces: Piece[], gap: string): string {
  let text = "";
  for (const piece of pieces) if (piece) text = text === "" ? piece : text + gap + piece;
  return text;
}

export const lines = (...pieces: Piece[]): string => joined(pieces, "\n");

export const paragraphs = (...pieces: Piece[]): string => joined(pieces, "\n\n");
