/** Turns a story file into a tree, and explains whatever YAML would refuse or misread. */

import type { YAMLError } from "yaml";
import { LIMITS } from "../limits.ts";
import { isClean, type Parsed, parseYaml } from "./parse.ts";
import { GiveUp, quoted, type Report } from "./report.ts";
import { findTraps, type Trap } from "./traps.ts";
import type { Node, Span } from "./tree.ts";
import { TreeBuilder } from "./tree-builder.ts";

export function readTree(report: Report): Node {
  const { source } = report;
  if (source.includes("\0")) {
    report.fatal({ start: source.indexOf("\0") }, "This is not text: it holds zero bytes.", "Save the story as UTF-8.");
  }
  refuseCopyingSlips(report);
  let parsed = parseYaml(source);
  let traps: Trap[] = [];
  if (!isClean(parsed)) {
    refuseOddIndentation(parsed, report);
    if (parsed.tooDeep === undefined) traps = findTraps(source, LIMITS.diagnostics);
    for (const trap of traps) report.misfit(trap, trap.cause, report.corrected(trap, trap.replacement));
    // With those values blanked out, the rest of the file can still be checked.
    if (traps.length > 0) parsed = parseYaml(blankOut(source, traps));
    refuseWhatIsLeft(parsed, report);
  }
  return new TreeBuilder(report, new Set(traps.map(({ start }) => start))).node(parsed.documents[0].contents, 0);
}

/** What comes along when a story is copied from a page. */
function refuseCopyingSlips(report: Report): void {
  for (const { index } of report.source.matchAll(/^```/gm)) {
    report.error({ start: index }, "This line is a Markdown fence, not part of the story.", "Remove it.");
  }
  if (report.errors.length > 0) throw new GiveUp();
}

function refuseOddIndentation({ documents }: Parsed, report: Report): void {
  if (!documents.some(({ errors }) => errors.some(({ code }) => code === "TAB_AS_INDENT"))) return;
  for (const { index, 0: line, 1: indent } of report.source.matchAll(/^( *(?:- +)*-?\t[ \t]*)[^\s#].*/gm)) {
    const mended = indent.replaceAll("-\t", "- ").replaceAll("\t", "  ") + line.slice(indent.length);
    report.error(
      { start: index + line.indexOf("\t") },
      "YAML indents with spaces, and this is a tab.",
      `Write: ${mended}`,
    );
  }
  if (report.errors.length > 0) throw new GiveUp();
}

function blankOut(source: string, spans: Span[]): string {
  const kept = spans.map(({ start, end }, index) => {
    return `${source.slice(spans[index - 1]?.end ?? 0, start)}x${source.slice(start + 1, end).replace(/[^\r\n]/g, " ")}`;
  });
  return kept.join("") + source.slice(spans.at(-1)?.end);
}

function refuseWhatIsLeft({ documents, marks, tooDeep }: Parsed, report: Report): void {
  if (tooDeep !== undefined) {
    report.fatal({ start: tooDeep }, `Lists and maps are nested more than ${LIMITS.nesting} deep here.`);
  }
  for (const mark of marks) {
    const kind = { "!": "a tag", "&": "an anchor" }[report.source[mark.start]] ?? "an alias";
    const message = `YAML reads ${quoted(report.written(mark))} as ${kind}, and stories have no tags, anchors or aliases.`;
    report.error(mark, message, "Remove it, or put quotes around the text that it belongs to.");
  }
  // What follows a fault in the layout is mostly its echo, so only the first is told.
  const [first] = documents[0].errors.toSorted((one, other) => one.pos[0] - other.pos[0]);
  if (first) {
    report.misfit(...explain(first, report));
    throw new GiveUp();
  }
  if (documents.length > 1) {
    const message = 'A story is one YAML document, and a "---" or "..." line starts another here.';
    report.fatal({ start: documents[1].range[0] }, message, "Remove that line.");
  }
}

function explain({ code, message, pos }: YAMLError, report: Report): [{ start: number }, string, string] {
  const at = { start: Math.min(pos[0], report.source.length) };
  const lineUp = "Line it up with the keys that it belongs with, and check the line above.";
  const special = /^[ -]*[\w.]*:?[\u00a0\u2007\u202f\u3000]/.exec(
    report.written({ start: at.start - report.position(at).column + 1, end: report.lineEnd(at.start) }),
  );
  if (special) {
    const start = at.start - report.position(at).column + special[0].length;
    return [
      { start },
      "This is a special space, such as a no-break one, which YAML reads as a letter.",
      "Type an ordinary space instead.",
    ];
  }
  if (code === "BAD_DQ_ESCAPE") {
    return [at, "In double quotes, a backslash starts an escape, and this is not one.", "Write two backslashes."];
  }
  if (/^Flow (?:map|sequence)/.test(message)) {
    return [at, 'A "{" or "[" before this point is never closed.', 'Add the missing "}" or "]".'];
  }
  if (code === "BLOCK_AS_IMPLICIT_KEY" && /^[^:]*$/.test(report.source.slice(at.start, report.lineEnd(at.start)))) {
    const below = report.source.slice(report.lineEnd(at.start)).search(/\S/) + report.lineEnd(at.start);
    return [{ start: below }, "This line is indented further than the key above it, which has a value.", lineUp];
  }
  if (code === "BAD_INDENT") return [at, "This line's indentation matches nothing above it.", lineUp];
  if (code === "MULTILINE_IMPLICIT_KEY" || /^Implicit map keys/.test(message)) {
    const fix = 'Write "key: value", with a space after the colon; indent a text that runs on from the line above.';
    return [at, "This line stands among keys, but it has no key.", fix];
  }
  return [
    at,
    `This is not valid YAML: ${message.slice(0, 200)}.`,
    "Check the indentation, and put quotes around text.",
  ];
}
