/** Variables, secrets and timers. Each is declared first, and compiled once every id is known. */

import { fold } from "../../core/fold.ts";
import { NOWHERE, type Secret, type Slot, type Timer } from "../form.ts";
import { LIMITS } from "../limits.ts";
import type { Fields } from "../source/reader.ts";
import { quoted } from "../source/report.ts";
import { oneOf } from "../source/suggest.ts";
import type { Entry, Node, Scalar, Span } from "../source/tree.ts";
import { compileGuarded, marked, unguarded } from "./blocks.ts";
import { compileCondition } from "./conditions.ts";
import type { Draft } from "./draft.ts";
import type { Patterns } from "./patterns.ts";

const FORMS = "false, { start: 0, min: 0, max: 5 }, { start: calm, values: [calm, cross] } or { place: jetty }";

export function declareVariables(node: Node | undefined, draft: Draft): void {
  for (const entry of declarable(node, "vars: { alarm: false }", draft)) {
    const slot = readVariable(entry, fold(entry.key.text), draft);
    draft.declare(entry.key, slot === undefined ? { kind: "faulty" } : { kind: "variable", slot });
  }
}

export function declarable(node: Node | undefined, example: string, draft: Draft): Entry[] {
  return draft.read.entries(node, example).filter(({ key }) => draft.canDeclare(key) && !isAllDigits(key, draft));
}

function isAllDigits(key: Scalar, { report }: Draft): boolean {
  if (!/^\d+$/.test(key.text)) return false;
  report.error(key, "In a condition this id would be a number.", report.corrected(key, `n${key.text}`));
  return true;
}

export function readVariable({ key: name, value: node }: Entry, key: string, draft: Draft): Slot | undefined {
  const { read, report } = draft;
  const errorsBefore = report.errors.length;
  const fields: Fields<"a variable"> = node.kind === "table" ? read.fields(node, "a variable", "") : { start: node };
  const { start, min, max, values, place } = fields;
  const refuse = (at: Span, message: string, fix = `A variable is written as ${FORMS}.`) => {
    if (report.errors.length === errorsBefore) report.error(at, message, fix);
    return undefined;
  };
  if ([min ?? max, values, place].filter(Boolean).length > 1 || (place && start)) {
    return refuse(node, "These keys belong to different kinds of variable.");
  }
  if (place) {
    const scalar = read.scalar(place, "a place");
    const first = scalar && (draft.marker(scalar.text) ?? draft.resolve(scalar, ["room", "thing"])?.place);
    return draft.addPlace(key, name, first ?? NOWHERE);
  }
  if (values) return readChoice(values, start, { key, at: name }, draft);
  if (max) {
    const least = read.number(min) ?? 0;
    const most = read.number(max, least) ?? LIMITS.number;
    const first = read.number(start, least, most) ?? (min && least < 0 && most >= 0 ? 0 : least);
    return draft.addVariable({ key, kind: "number", start: first, min: least, max: most }, name);
  }
  if (node.kind === "faulty") return undefined;
  const written = start?.kind === "scalar" ? start.text : "";
  if (min || /^[-+]?\d+$/.test(written)) {
    const number = Number(written) || 0;
    const range = `{ start: ${number}, min: ${Math.min(0, number)}, max: ${Math.max(10, number)} }`;
    const fix = node.kind === "scalar" ? report.corrected(node, range) : 'Add "max".';
    return refuse(node, "A number needs a range, so that the story can be proved.", fix);
  }
  if (!/^(?:true|false|yes|no|on|off)$/i.test(written))
    return refuse(node, `The kind of ${quoted(name.text)} is not clear.`);
  return draft.addFlag(key, name, { start: read.flag(start) });
}

function readChoice(
  node: Node,
  start: Node | undefined,
  { key, at }: { key: string; at: Span },
  draft: Draft,
): Slot | undefined {
  const { read, report } = draft;
  const values = new Map<string, string>();
  for (const item of read.items(node)) {
    const text = read.phrase(item);
    if (text === undefined) continue;
    if (values.has(fold(text))) report.error(item, `The value ${quoted(text)} is listed twice.`, "Remove one.");
    values.set(fold(text), text);
  }
  if (node.kind !== "list" || values.size === 0) {
    if (node.kind !== "faulty")
      report.error(node, "A choice needs a list of values.", "For example: values: [calm, cross]");
    return undefined;
  }
  if (values.size > LIMITS.choiceValues) {
    report.error(node, `A choice may have ${LIMITS.choiceValues} values at most.`);
    return undefined;
  }
  const chosen = read.scalar(start, "one of the values");
  const index = chosen ? [...values.keys()].indexOf(fold(chosen.text)) : 0;
  const list = [...values.values()];
  if (chosen && index < 0)
    report.error(chosen, `${quoted(chosen.text)} is not among the values.`, oneOf(chosen.text, list));
  return draft.addVariable(
    { key, kind: "choice", start: Math.max(0, index), min: 0, max: list.length - 1, values: list },
    at,
  );
}

/** Returns what finishes the job, once every id is declared. */
export function declareSecrets(node: Node | undefined, draft: Draft): () => Secret[] {
  const { read, report } = draft;
  const secrets = declarable(node, "secrets: { code: { digits: 4 } }", draft).flatMap(({ key, value: body }) => {
    const word = fold(key.text);
    const errorsBefore = report.errors.length;
    const fields = read.fields(
      body,
      "a secret",
      `${key.text}: { value: ${body.kind === "scalar" ? body.text : "0451"} }`,
    );
    if (!fields.digits === !fields.value && report.errors.length === errorsBefore && body.kind !== "faulty") {
      report.error(key, 'A secret has either "digits" or "value".', "For example: { digits: 4 }, or { value: 0451 }");
    }
    if (draft.secretIds.length === LIMITS.secrets)
      report.fatal(key, `A story may have ${LIMITS.secrets} secrets at most.`);
    const digits = read.number(fields.digits, 1, LIMITS.secretDigits);
    const range = { kind: "number", start: 0, min: 0, max: 10 ** (digits ?? 0) - 1 } as const;
    const value = digits
      ? { digits, slot: draft.addVariable({ key: `${word}@secret`, ...range }, key) }
      : { text: read.phrase(fields.value) ?? "" };
    draft.declare(key, { kind: "secret", secret: draft.secretIds.push(key.text) - 1 });
    const shown = draft.addFlag(`${word}@shown`, key);
    draft.signs.addDeclared(shown, "shown", word, body);
    if (value.slot !== undefined) draft.signs.addDeclared(value.slot, "secret", word, body);
    return [{ id: key.text, value, known: fields.known, shown, at: report.position(key) }];
  });
  return () => secrets.map((secret) => ({ ...secret, known: compileCondition(secret.known, { draft }) ?? null }));
}

/** Returns what finishes the job, once every id is declared. */
export function declareTimers(node: Node | undefined, draft: Draft): (patterns: Patterns) => Timer[] {
  const { read, report } = draft;
  const timers = declarable(node, "timers: { fuse: { turns: 20, lose: Boom. } }", draft).flatMap(
    ({ key, value: body }) => {
      const word = fold(key.text);
      const errorsBefore = report.errors.length;
      const fields = read.fields(body, "a timer", `${key.text}: { turns: 20, lose: Boom. }`);
      if (!fields.turns && report.errors.length === errorsBefore && body.kind !== "faulty") {
        report.error(key, 'A timer needs "turns".', "For example: turns: 20");
      }
      const turns = read.number(fields.turns, 1) ?? LIMITS.number;
      const left = draft.addVariable({ key: word, kind: "number", start: turns, min: 0, max: turns }, key);
      const running = draft.addFlag(`${word}.running`, key, { start: read.flag(fields.running) ?? true });
      draft.signs.addDeclared(left, "timer", word, body);
      draft.signs.addDeclared(running, "running", word, body);
      draft.declare(key, { kind: "timer", left, running });
      return [{ key, fields, left, running }];
    },
  );
  return (patterns) =>
    timers.map(({ key, fields, left, running }) => {
      const context = { draft, patterns, origin: `${fold(key.text)}:timer`, label: `the timer ${key.text}` };
      const effects = unguarded(marked(compileGuarded(fields, context), "block", key, context));
      return { id: key.text, left, running, effects, at: report.position(key) };
    });
}
