import { isMap, isScalar, isSeq, type ParsedNode, type YAMLMap } from "yaml";
import { fold } from "../../core/fold.ts";
import { counted } from "../../core/words.ts";
import { KEYS } from "../keys.ts";
import { quoted, type Report } from "./report.ts";
import { inQuotes } from "./traps.ts";
import type { Entry, Node, Scalar, Span } from "./tree.ts";

const CONTROL = /[^\P{Cc}\t\n\r]/u;
const KEY_AFTER_SENTENCE = /([.!?}"'”’](?: *\r?\n)+)( +)([a-z_]+):(?:\s|$)/;
const STYLES = {
  PLAIN: "plain",
  QUOTE_SINGLE: "single",
  QUOTE_DOUBLE: "double",
  BLOCK_FOLDED: "block",
  BLOCK_LITERAL: "block",
} as const;

/** Turns the YAML library's nodes into ours, and reports what is valid YAML but surely a slip. */
export class TreeBuilder {
  constructor(
    readonly report: Report,
    readonly blanked: Set<number>,
  ) {}

  node(node: ParsedNode | null, fallback: number): Node {
    if (node === null) return { kind: "scalar", style: "plain", text: "", start: fallback, end: fallback };
    const [start, end] = node.range;
    if (isSeq(node)) return { kind: "list", start, end, items: node.items.map((item) => this.node(item, start)) };
    if (isMap(node)) return { kind: "table", start, end, entries: this.#entries(node as YAMLMap.Parsed) };
    if (!isScalar(node) || node.tag || this.blanked.has(start)) return { kind: "faulty", start, end };

    const style = STYLES[node.type ?? "PLAIN"];
    const whole = String(node.value ?? "").replace(/\r\n?/g, "\n");
    const scalar: Scalar = { kind: "scalar", start, end, style, text: style === "block" ? whole.trimEnd() : whole };
    const control = CONTROL.exec(whole);
    if (!control) return scalar;
    const code = control[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
    const at = this.report.within(scalar, { start: Math.min(control.index, scalar.text.length), end: 0 });
    this.report.error(at, `This text holds the control character U+${code}.`, "Remove it.");
    return { kind: "faulty", start, end };
  }

  #entries(map: YAMLMap.Parsed): Entry[] {
    const entries = new Map<string, Entry>();
    for (let index = 0; index < map.items.length; index++) {
      const pair = map.items[index];
      const key = this.node(pair.key, map.range[0]);
      let value = this.node(pair.value, key.end);
      // In braces, a comma ends a text, and what follows becomes keys with no colon.
      const first = index;
      while (map.flow && pair.value && value.kind === "scalar" && map.items[index + 1]?.value === null) index++;
      if (index > first)
        value = this.#cutAtComma({ start: value.start, end: map.items[index].key?.range[1] ?? value.end });

      if (key.kind === "scalar") {
        if (value.kind === "scalar" && value.style === "block") this.#checkEnd(key, value);
        const earlier = entries.get(fold(key.text));
        if (earlier) this.#repeated(earlier, { key, value });
        else entries.set(fold(key.text), { key, value });
      } else if (key.kind !== "faulty") {
        const fix = 'If this is text that starts with "{" or "[", put quotes around it.';
        this.report.error(key, "A key must be a word, and this is a list or a map.", fix);
      }
    }
    return [...entries.values()];
  }

  /** A key that is indented as far as the long text above it becomes the end of that text, with no error. */
  #checkEnd(key: Scalar, text: Scalar): void {
    const [, sentence, spaces, name] = KEY_AFTER_SENTENCE.exec(this.report.written(text)) ?? [];
    if (!name || !Object.values(KEYS).some((keys) => Object.hasOwn(keys, name))) return;
    const needed = this.report.position(key).column - 1;
    const start = text.start + this.report.written(text).search(KEY_AFTER_SENTENCE) + sentence.length + spaces.length;
    this.report.warnOfSlip(
      { start },
      `This line is indented as part of the text above, so the player is shown it. As a key, it needs ${counted(needed, "space")}.`,
      `Remove ${counted(spaces.length - needed, "space")} from the start of the line.`,
    );
  }

  #cutAtComma(span: Span): Node {
    const text = this.report.written(span);
    const { source } = this.report;
    const isList = /\b(?:aliases|values|in): *$/.test(source.slice(Math.max(0, span.start - 20), span.start));
    const message = `Inside braces a comma ends a value, so YAML cuts ${quoted(text)} short.`;
    const forgotten =
      /^[^,]*(?:, *(?:fixed|scenery|container|supporter|open|locked|wearable|worn|light|person|plural|dark|once|free|one_way))+$/;
    const mended = forgotten.test(text) ? text.replace(/, *\w+/g, "$&: true") : isList ? `[${text}]` : inQuotes(text);
    this.report.error(span, message, this.report.corrected(span, mended));
    return { kind: "faulty", ...span };
  }

  #repeated(earlier: Entry, { key, value }: Entry): void {
    const { line } = this.report.position(earlier.key);
    const spelling =
      earlier.key.text === key.text ? "" : ` as ${quoted(earlier.key.text)} (case and accents don't count)`;
    const message = `The key ${quoted(key.text)} is here twice: line ${line} has it too${spelling}.`;
    let fix = "Remove one of them, or merge the two.";
    if (key.text === "say" && value.kind === "scalar" && earlier.value.kind === "scalar") {
      fix = `Join them, or list them under "do". Write: say: ${inQuotes(`${earlier.value.text} ${value.text}`)}`;
    } else if (/^(?:say|set|move|run|start|stop|first|random)$/.test(key.text)) {
      fix = 'Merge the two, or make each a block of its own in a list under "do".';
    }
    this.report.misfit(key, message, fix);
  }
}
