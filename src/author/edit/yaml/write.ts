/** Writes new data as a careful person would. */

import { type Data, isBlank, Table } from "./data.ts";

export interface Style {
  /** Spaces for each level. */
  step: number;
  /** Keeps every text on one line and in quotes if in any doubt, where a longer form would run into its neighbours. */
  cautious: boolean;
}

/** What follows a key's colon or a list's dash, and the lines below it. */
export interface Written {
  head: string;
  lines: string[];
}

const WIDTH = 80;
const SHORT_LISTS =
  /^(?:aliases|values|in|on|after|except|start|stop|swap|words|unlocks|route|wanders|vehicle|only_by|rooms|of)$/i;
const PLAIN = /^(?:[\p{L}\p{N}_$(¡¿“‘«]|-\d)(?:[^\s\p{C}]| (?![ #]))*(?<![ :])$/u;
const WORDS = /^[^\s\p{C}]+(?: [^\s\p{C}]+)*$/u;

export function scalar(text: string, inBraces: boolean): string {
  if (PLAIN.test(text) && !text.includes(": ") && !(inBraces && /[,[\]{}]/.test(text))) return text;
  return quoted(text);
}

export function quoted(text: string): string {
  return /["\\]/.test(text) && WORDS.test(text) ? `'${text.replaceAll("'", "''")}'` : JSON.stringify(text);
}

export function oneLine(data: Data): string {
  if (typeof data === "string") return scalar(data, true);
  if (Array.isArray(data)) return `[${data.map(oneLine).join(", ")}]`;
  return data.size === 0 ? "{}" : `{ ${data.entries.map(([key, value]) => pairOnOneLine(key, value)).join(", ")} }`;
}

export const pairOnOneLine = (key: string, value: Data): string => `${scalar(key, true)}: ${oneLine(value)}`;

/** The value of a key that stands at `column`. */
export function value(key: string, data: Data, column: number, style: Style): Written {
  const inner = column + style.step;
  if (typeof data === "string") return text(data, column + key.length + 2, inner, style);
  if (
    isBlank(data) ||
    (data instanceof Table ? data.inline : SHORT_LISTS.test(key) && data.every((each) => typeof each === "string"))
  ) {
    return { head: oneLine(data), lines: [] };
  }
  const lines = Array.isArray(data)
    ? data.flatMap((each) => item(each, inner, style))
    : data.entries.flatMap(([name, each]) => pair(name, each, inner, style));
  return { head: "", lines };
}

export function pair(key: string, data: Data, column: number, style: Style): string[] {
  const { head, lines } = value(key, data, column, style);
  return [`${" ".repeat(column)}${scalar(key, false)}:${head && ` ${head}`}`, ...lines];
}

export function item(data: Data, column: number, style: Style): string[] {
  const { head, lines } = value("", data, column, { ...style, step: 2 });
  const [first, ...rest] = head ? [head, ...lines] : lines;
  return [`${" ".repeat(column)}- ${first.trimStart()}`, ...rest];
}

function text(words: string, from: number, column: number, { cautious }: Style): Written {
  const indented = (lines: string[]) => lines.map((line) => line && " ".repeat(column) + line);
  const paragraphs = words.split("\n");
  const isTidy = paragraphs.every((line) => line === "" || WORDS.test(line)) && words === words.trim();
  if (!cautious && isTidy && paragraphs.length > 1) return { head: "|-", lines: indented(paragraphs) };
  if (!cautious && isTidy && from + words.length > WIDTH + 20) {
    const longestFit = new RegExp(`\\S.{0,${Math.max(WIDTH - column, 40)}}(?= |$)|\\S+`, "g");
    return { head: ">-", lines: indented(words.match(longestFit) ?? []) };
  }
  return { head: scalar(words, false), lines: [] };
}
