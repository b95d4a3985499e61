/**
 * Finds the values that an author meant as text and YAML reads as something else. The parser's own errors
 * name neither the cause nor a cure, and one stray quote spoils all that follows, so this goes line by line.
 */

import { DIRECTIONS } from "../directions.ts";
import { KEYS } from "../keys.ts";
import { isClean, parseYaml } from "./parse.ts";
import type { Span } from "./tree.ts";

export interface Trap extends Span {
  cause: string;
  replacement: string;
}

const KEY_NAMES = [...Object.values(KEYS).flatMap(Object.keys), ...DIRECTIONS].join("|");
const STARTS_WITH_KEY = new RegExp(`^(?:${KEY_NAMES}):(?:\\s|$)`);
const NEXT_FLOW_KEY = new RegExp(`,\\s*(?:${KEY_NAMES}):\\s`, "y");
const CONDITION_KEY = /^(?:when|dark|light|known)$/i;
const TEXT_KEY = /^(?:say|description|listing|title|name|heading|win|lose)$/i;
const MAP_KEY = /^(?:rooms|things|vars|secrets|timers|words|messages|exits|views|state|set|move)$/i;
const LIST_KEY = /^(?:rules|each_turn|aliases|values|first|random|do|on|after|in)$/i;
const LINE = /^( *(?:- +)*)(?:([\p{L}\p{N}_][\p{L}\p{M}\p{N}_. ]{0,80}):(?:[ \t]+|$))?(.*)$/su;
const SUSPECT = /^[-?:,[\]{}&*!|>'"%@`]|:(?:\s|$)/;
const LONG_TEXT = /^[|>][-+]? *\r?\n/;
const FLOW_MAP = /^\{\s*["']?[\p{L}\p{M}\p{N}_. ]+["']?:/u;
const REAL_MARK = /^(?:!!|[&!]\S+\s*(?:$|[{[]))/;

export function findTraps(source: string, most: number): Trap[] {
  const lines = source.split("\n");
  const traps: Trap[] = [];
  for (let index = 0, offset = 0; index < lines.length && traps.length <= most; ) {
    const line = lines[index].trimEnd();
    const [, lead, key = "", value] = LINE.exec(line) as RegExpExecArray;
    const hasValue = value !== "" && !value.startsWith("#") && !/^(?:---|\.\.\.|%YAML)/.test(line);
    const indent = key ? lead.length + 1 : lead.includes("-") ? lead.lastIndexOf("-") + 1 : lead.length;
    const next = hasValue ? endOfValue(lines, index, indent, value) : index + 1;
    const whole = lines.slice(index, next).join("\n");
    const from = line.length - value.length;
    if (hasValue) {
      for (const trap of trapsIn(whole.slice(0, from), key, whole.slice(from).trimEnd())) {
        traps.push({ ...trap, start: offset + from + trap.start, end: offset + from + trap.end });
      }
    }
    offset += whole.length + 1;
    index = next;
  }
  return traps;
}

/** The line after the last that carries on the value begun at `first`. */
function endOfValue(lines: string[], first: number, indent: number, value: string): number {
  const mayHoldKeys = /^[|>][-+\d]*(?:\s|$)|^[[{]\s*$|^[[{].*,$|^"[^"]*$/.test(value);
  let end = first + 1;
  for (let index = end; index < lines.length; index++) {
    const text = lines[index].trimStart();
    if (text === "") continue;
    if (lines[index].length - text.length < indent && !/^[\]}]/.test(text)) break;
    if (!mayHoldKeys && (STARTS_WITH_KEY.test(text) || /^(?:#|- |\w+:\s*(?:$|\{))/.test(text))) break;
    end = index + 1;
  }
  return end;
}

function trapsIn(before: string, key: string, value: string): Trap[] {
  // What goes wrong under a "|" is the indentation, which quotes would not mend.
  if (LONG_TEXT.test(value) || !SUSPECT.test(value) || parses(before + value)) return [];
  if (REAL_MARK.test(value) && !CONDITION_KEY.test(key)) return [];
  const isFlow = FLOW_MAP.test(value) || (value.startsWith("[") && (LIST_KEY.test(key) || value.endsWith("]")));
  const traps = isFlow ? flowTraps(value) : [{ start: 0, end: value.length, ...explain(key, value) }];
  const mended = traps.reduceRight(
    (text, { start, end, replacement }) => text.slice(0, start) + replacement + text.slice(end),
    value,
  );
  return parses(before + mended) ? traps : [];
}

const parses = (yaml: string): boolean => isClean(parseYaml(yaml));

const MOST_FLOW_TRAPS = 20;

/** The faulty values within `{ key: value, … }`. */
function flowTraps(flow: string): Trap[] {
  const traps: Trap[] = [];
  const keys = /[{,]\s*([\p{L}\p{M}\p{N}_.]+):\s+/gu;
  for (let found = keys.exec(flow); found && traps.length < MOST_FLOW_TRAPS; found = keys.exec(flow)) {
    const start = keys.lastIndex;
    if (flow[start] === "[" || FLOW_MAP.test(flow.slice(start, start + 100))) continue;
    const value = flow.slice(start, endOfFlowValue(flow, start)).trimEnd();
    keys.lastIndex = start + value.length;
    if (parses(`{ key: ${value} }`)) continue;
    traps.push({ start, end: start + value.length, ...explain(found[1], value) });
  }
  return traps;
}

/** At the next key, or at the brace that closes the map. */
function endOfFlowValue(flow: string, start: number): number {
  let depth = 0;
  for (let at = start; at < flow.length; at++) {
    if (flow[at] === "{") depth++;
    if (flow[at] === "}" && depth-- === 0) return at;
    NEXT_FLOW_KEY.lastIndex = at;
    if (depth === 0 && NEXT_FLOW_KEY.test(flow)) return at;
  }
  return flow.length;
}

function explain(key: string, value: string): Pick<Trap, "cause" | "replacement"> {
  const text = value.replace(/\s+/g, " ");
  if (/^!(?!!)/.test(text) && (CONDITION_KEY.test(key) || /^! ?[\p{L}\p{N}_.]+$/u.test(text))) {
    return {
      cause: 'YAML reads "!" as a tag and drops it, which would turn the condition round. The word for it is "not".',
      replacement: text.replace(/!(?!=) ?/g, "not "),
    };
  }
  if (/^[\p{L}\p{N}_.]+: /u.test(text) && (MAP_KEY.test(key) || (STARTS_WITH_KEY.test(text) && !TEXT_KEY.test(key)))) {
    return { cause: "A second key on the same line needs braces around it.", replacement: `{ ${text} }` };
  }
  if (/^"[^"]*$/.test(text))
    return { cause: "This quotation mark is never closed.", replacement: inQuotes(text.slice(1)) };
  return { cause: `${causeOf(text)}, so the whole text needs quotes around it.`, replacement: inQuotes(text) };
}

function causeOf(text: string): string {
  const [first] = text;
  if (first === "{") return 'YAML reads a text that starts with "{" as a map';
  if (first === "[") return 'YAML reads a text that starts with "[" as a list';
  if (first === "*") return 'YAML reads a text that starts with "*" as an alias';
  if (first === "&") return 'YAML reads a text that starts with "&" as an anchor';
  if (first === "!") return 'YAML reads a text that starts with "!" as a tag';
  if (first === '"' || first === "'") return "YAML ends a text that starts with a quotation mark at the next one";
  if (/^[-?:,\]}|>%@`]/.test(first)) return `YAML gives a "${first}" at the start of a text a meaning of its own`;
  if (/:(?:\s|$)/.test(text)) return "YAML reads a colon in a text as the end of a key";
  if (/\s#/.test(text)) return 'YAML reads "#" as the start of a comment';
  return "Inside braces, YAML reads brackets and braces in a text as more lists and maps";
}

/** The text as a YAML string, with as little escaping as will do. */
export function inQuotes(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  return /["\\]/.test(line) ? `'${line.replaceAll("'", "''")}'` : `"${line}"`;
}
