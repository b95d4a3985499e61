/** The part of Markdown that a story can use: emphasis, breaks and escapes. Everything else stays as it is written. */

import type { Text, TextPart } from "../form.ts";

/** A row of asterisks or underscores. What is left of it once it has been paired is shown. */
interface Delimiter {
  sign: string;
  size: number;
  left: number;
  canOpen: boolean;
  canClose: boolean;
  closes: TextPart[];
  opens: TextPart[];
}

type Piece = TextPart | Delimiter;

const TOKEN = /(\\[\\*_\n-]|\n[ \t]*(?=\n)|(?<=^|\n)(?:-{3,}|\*{3}|_{3})(?=\n|$)|\*+|_+)/;
const RULE = /^(?:-{3,}|\*{3}|_{3})$/;
const LETTER = /[\p{L}\p{M}\p{N}]/u;
const SCENE_BREAK: Text = [{ show: "mark", mark: "sceneBreak" }, "* * *"];

/** Emphasis may stand around what is in braces, but it closes in the wording or side of an `{if}` in which it opened. */
export function withMarkdown(text: Text, isWhole = true): Text {
  const tokens = text.flatMap((part): TextPart[] =>
    typeof part === "string" ? part.split(TOKEN).filter((token) => token !== "") : [withinPart(part)],
  );
  const edge = isWhole ? "\n" : " ";
  // What is in braces stands for a word.
  const letterOf = (token: TextPart | undefined, at: number): string =>
    token === undefined ? edge : typeof token === "string" ? (token.at(at) as string) : "x";
  let open = new Map<string, Delimiter[]>();
  const pieces = tokens.flatMap((token, index): Piece[] => {
    if (typeof token !== "string") return [token];
    const [before, after] = [letterOf(tokens[index - 1], -1), letterOf(tokens[index + 1], 0)];
    if (/^\n[ \t]*$/.test(token) && after === "\n") open = new Map();
    if (/^\\[\\*_\n-]$/.test(token)) return [token[1]];
    if (RULE.test(token) && before === "\n" && after === "\n") return SCENE_BREAK;
    if (!/^(?:\*{1,3}|_{1,3})$/.test(token)) return [token];
    const delimiter = delimiterOf(token, before, after);
    const openers = open.get(delimiter.sign) ?? [];
    open.set(delimiter.sign, openers);
    pair(delimiter, openers);
    return [delimiter];
  });
  return joined(pieces);
}

function withinPart(part: Exclude<TextPart, string>): TextPart {
  const inner = (text: Text) => withMarkdown(text, false);
  if (part.show === "if") return { ...part, then: inner(part.then), otherwise: inner(part.otherwise) };
  return part.show === "varied" ? { ...part, wordings: part.wordings.map(inner) } : part;
}

function delimiterOf(token: string, before: string, after: string): Delimiter {
  const [sign] = token;
  // An underscore inside a word, as in an id, is no emphasis.
  const faces = (inside: string, outside: string) =>
    /\S/.test(inside) && !(LETTER.test(outside) && (sign === "_" || /\p{P}/u.test(inside)));
  const { length: size } = token;
  return {
    sign,
    size,
    left: size,
    canOpen: faces(after, before),
    canClose: faces(before, after),
    closes: [],
    opens: [],
  };
}

function pair(delimiter: Delimiter, openers: Delimiter[]): void {
  for (let opener = openers.at(-1); opener && delimiter.canClose && delimiter.left > 0; opener = openers.at(-1)) {
    // In *a**b**c*, the second row opens bold rather than closing the italic.
    if (delimiter.canOpen && opener.size + delimiter.size === 3) break;
    const used = Math.min(opener.left, delimiter.left, 2);
    opener.opens.unshift({ show: "mark", mark: used === 2 ? "bold" : "italic" });
    delimiter.closes.push({ show: "mark", mark: used === 2 ? "endBold" : "endItalic" });
    opener.left -= used;
    delimiter.left -= used;
    if (opener.left === 0) openers.pop();
  }
  if (delimiter.canOpen && delimiter.left > 0) openers.push(delimiter);
}

function joined(pieces: Piece[]): Text {
  const text: Text = [];
  const spelt = (piece: Piece): Text =>
    typeof piece === "string" || "show" in piece
      ? [piece]
      : [...piece.closes, piece.sign.repeat(piece.left), ...piece.opens];
  for (const part of pieces.flatMap(spelt)) {
    if (typeof part === "string" && typeof text.at(-1) === "string") text[text.length - 1] += part;
    else if (part !== "") text.push(part);
  }
  return text;
}
