import { fold } from "../../core/fold.ts";
import { isDirection } from "../directions.ts";
import { KEYS, type MapKind } from "../keys.ts";
import { figure, LIMITS } from "../limits.ts";
import { quoted, type Report } from "./report.ts";
import { didYouMean, oneOf } from "./suggest.ts";
import { inQuotes } from "./traps.ts";
import { type Entry, isEmpty, type Node, type Scalar } from "./tree.ts";

/** A map's values by key, in written order. */
export type Fields<Kind extends MapKind> = { [Key in keyof (typeof KEYS)[Kind]]?: Node };

/** The other ways in which people write true and false. */
export const LOOSE_FLAGS = new Map([
  ...["yes", "y", "on"].map((word) => [word, "true"] as const),
  ...["no", "n", "off"].map((word) => [word, "false"] as const),
]);

const COMMENT = /[ \t]*#[^\r\n]*/y;
const NUMBER_ON_NEXT_LINE = / *\r?\n +#\d[^\r\n]*/y;
const ENDS_SENTENCE = /[.!?…。！？]["'”’)»]?$|\}$/;

/** Gives the tree's text its types. A value of the wrong shape is reported, and then treated as absent. */
export class Reader {
  constructor(readonly report: Report) {}

  entries(node: Node | undefined, example: string): Entry[] {
    if (node?.kind === "table") return node.entries;
    if (!node || node.kind === "faulty" || isEmpty(node)) return [];
    if (node.kind === "scalar" && node.style === "plain" && /^(?:~|null)$/.test(node.text)) return [];
    const glued = node.kind === "scalar" && /^[^\s:]+:\S/.test(node.text);
    const fix = glued ? "Put a space after the colon." : `For example: ${example}`;
    this.report.misfit(node, `Keys and values are needed here, not ${describe(node)}.`, fix);
    return [];
  }

  fields<Kind extends MapKind>(node: Node | undefined, kind: Kind, example: string): Fields<Kind> {
    const fields: Record<string, Node> = {};
    for (const entry of this.entries(node, example)) {
      const name = fold(entry.key.text);
      if (Object.hasOwn(KEYS[kind], name)) fields[name] = entry.value;
      else this.#unknownKey(entry, kind, node as Node);
    }
    return fields as Fields<Kind>;
  }

  /** A list, or one item that stands for a list of one. */
  items(node: Node | undefined): Node[] {
    if (!node || node.kind === "faulty" || isEmpty(node)) return [];
    return node.kind === "list" ? node.items : [node];
  }

  scalar(node: Node | undefined, wanted: string): Scalar | undefined {
    if (!node || node.kind === "faulty") return undefined;
    if (node.kind === "scalar" && !isEmpty(node)) return node;
    if (isEmpty(node)) this.report.misfit(node, `The value is missing: ${wanted} is needed here.`);
    else this.report.misfit(node, `This should be ${wanted}, not ${describe(node)}.`);
    return undefined;
  }

  /** Words for people to read, which may be empty. */
  prose(node: Node | undefined, isSentence = true): Scalar | undefined {
    if (!node || node.kind === "faulty") return undefined;
    if (node.kind === "scalar") {
      this.#checkComment(node, isSentence);
      return node;
    }
    const written = this.report.written(node).trimEnd();
    const cause = /^[[{]/.test(written)
      ? `YAML reads a text that starts with "${written[0]}" as ${describe(node)}`
      : `A text is needed here, and YAML reads this as ${describe(node)}`;
    const fix = written.includes("\n")
      ? 'Put quotes around the text, or write "|" after the key.'
      : this.report.corrected({ start: node.start, end: node.start + written.length }, inQuotes(written));
    this.report.misfit(node, `${cause}.`, fix);
    return undefined;
  }

  /** A name, on one line and not empty. */
  phrase(node: Node | undefined): string | undefined {
    const scalar = this.prose(node, false);
    const text = scalar?.text.replace(/\s+/g, " ").trim();
    if (scalar && !text) this.report.misfit(scalar, "This is empty.", "Write something here, or remove the key.");
    return text || undefined;
  }

  /** A list of names. `pendant, necklace` can only mean two. */
  phrases(node: Node | undefined): string[] {
    const phrases = this.items(node).flatMap((item) => this.phrase(item) ?? []);
    return node?.kind === "scalar" ? phrases.flatMap((each) => each.split(/ ?, ?/).filter(Boolean)) : phrases;
  }

  command(node: Node | undefined, wanted: string): Scalar | undefined {
    const scalar = this.scalar(node, wanted);
    if (scalar) this.#checkComment(scalar, false);
    return scalar;
  }

  /** A list of blocks, checked for where square brackets seem to have swallowed or split a text. */
  blocks(node: Node | undefined): Node[] {
    const items = this.items(node);
    const isPlain = (item: Node | undefined): item is Scalar => item?.kind === "scalar" && item.style === "plain";
    if (!node || this.report.source[node.start] !== "[") return items;
    if (items.length === 1 && isPlain(items[0])) {
      const message = "YAML reads these brackets as a list, so the player won't see them. Remove them, or use quotes.";
      this.report.warn(node, message, this.report.corrected(node, inQuotes(this.report.written(node))));
    }
    items.forEach((item, index) => {
      const next = items[index + 1];
      if (!isPlain(item) || !isPlain(next) || ENDS_SENTENCE.test(item.text)) return;
      if (!/^\p{Ll}/u.test(next.text) || !ENDS_SENTENCE.test(next.text)) return;
      const span = { start: item.start, end: next.end };
      const text = this.report.written(span);
      const message = `Inside brackets a comma ends a text, so YAML cuts ${quoted(text)} in two.`;
      this.report.error(span, message, this.report.corrected(span, inQuotes(text)));
    });
    return items;
  }

  flag(node: Node | undefined): boolean | undefined {
    const scalar = this.scalar(node, "true or false");
    if (!scalar) return undefined;
    const word = fold(scalar.text.trim());
    if (word === "true" || word === "false") return word === "true";
    const meant = LOOSE_FLAGS.get(word);
    const fix = meant ? this.report.corrected(scalar, meant) : didYouMean(word, ["true", "false"]);
    this.report.error(scalar, `This should be true or false, not ${quoted(scalar.text)}.`, fix);
    return meant === undefined ? undefined : meant === "true";
  }

  number(node: Node | undefined, least: number = -LIMITS.number, most: number = LIMITS.number): number | undefined {
    const scalar = this.scalar(node, "a whole number");
    if (!scalar) return undefined;
    const number = Number(scalar.text);
    if (!/^[-+]?\d+$/.test(scalar.text.trim())) {
      this.report.error(scalar, `This should be a whole number, in digits only, not ${quoted(scalar.text)}.`);
    } else if (number < least || number > most) {
      this.report.error(scalar, `This should be from ${figure(least)} to ${figure(most)}, not ${quoted(scalar.text)}.`);
    } else return number === 0 ? 0 : number;
    return undefined;
  }

  choice<Word extends string>(node: Node | undefined, words: readonly Word[]): Word | undefined {
    const scalar = this.scalar(node, words.join(" or "));
    const word = scalar && words.find((each) => each === fold(scalar.text.trim()));
    if (scalar && !word) {
      this.report.error(
        scalar,
        `This should be ${words.join(" or ")}, not ${quoted(scalar.text)}.`,
        oneOf(scalar.text, words),
      );
    }
    return word;
  }

  /** Reports a "#" that cuts a text short, and lets a plain comment pass. */
  #checkComment(scalar: Scalar, isSentence: boolean): void {
    COMMENT.lastIndex = scalar.end;
    const rest = scalar.style === "plain" ? COMMENT.exec(this.report.source)?.[0].trimEnd() : undefined;
    if (!rest) {
      if (isSentence) this.#checkNextLine(scalar);
      return;
    }
    const isGlued = /^\s*#[^\s#]/.test(rest);
    const isUnfinished = scalar.text !== "" && !ENDS_SENTENCE.test(scalar.text);
    const runsOn = isUnfinished && (/^ # \d/.test(rest) || (isSentence && /^ #(?: \P{Lu}|$)/u.test(rest)));
    if (!isGlued && !runsOn) return;
    const at = { start: scalar.end + rest.indexOf("#") };
    const message = `YAML reads "#" as the start of a comment, so this text is only ${quoted(scalar.text)}.`;
    const line = this.report.corrected(
      { start: scalar.start, end: scalar.end + rest.length },
      inQuotes(scalar.text + rest),
    );
    const fix = `A real comment needs ${isGlued ? 'a space after the "#"' : "two spaces before it"}. ${line}`;
    if (isGlued || ENDS_SENTENCE.test(rest)) this.report.error(at, message, fix);
    else this.report.warn(at, message, fix);
  }

  /** A text that runs on to a line that starts "#3" loses that line. */
  #checkNextLine(scalar: Scalar): void {
    NUMBER_ON_NEXT_LINE.lastIndex = scalar.end;
    const rest = NUMBER_ON_NEXT_LINE.exec(this.report.source)?.[0];
    if (!rest || scalar.style !== "plain" || scalar.text === "" || ENDS_SENTENCE.test(scalar.text)) return;
    const fix = this.report.corrected({ ...scalar, end: scalar.end + rest.length }, inQuotes(scalar.text + rest));
    const message = 'YAML reads a line that starts with "#" as a comment, so the text above it stops short.';
    this.report.error({ start: scalar.end + rest.indexOf("#") }, message, fix);
  }

  #unknownKey({ key, value }: Entry, kind: MapKind, map: Node): void {
    const name = fold(key.text);
    const keys = Object.keys(KEYS[kind]);
    const suggestion = didYouMean(name, keys);
    const written = this.report.written(map).trimEnd();
    const isLone = map.kind === "table" && map.entries.length === 1 && !written.includes("\n");
    if (/^\s/.test(name)) {
      this.report.error(
        key,
        "This line is indented with a special space, which YAML reads as part of the key.",
        "Indent it with ordinary spaces.",
      );
    } else if (/^\w+:\S/.test(name)) {
      this.report.error(
        key,
        "A colon needs a space after it.",
        this.report.corrected(key, key.text.replace(":", ": ")),
      );
    } else if (kind.startsWith("a block") && isLone && (isEmpty(value) || /\s/.test(name) || name !== key.text)) {
      const cause = written.startsWith("{")
        ? 'a text that starts with "{" as a map'
        : "a colon in a text as the end of a key";
      const fix = this.report.corrected({ start: map.start, end: map.start + written.length }, inQuotes(written));
      this.report.misfit(map, `YAML reads ${cause}, so the whole text needs quotes around it.`, fix);
    } else {
      const home = Object.entries(KEYS).find(([, others]) => Object.hasOwn(others, name))?.[0];
      const misplaced = kind === "a room" && isDirection(name) ? 'Put it under "exits".' : undefined;
      const fix = misplaced ?? (home ? `It belongs in ${home}. Check its indentation.` : undefined);
      this.report.misfit(key, `${quoted(key.text)} is not a key of ${kind}.`, fix ?? suggestion ?? oneOf(name, keys));
    }
  }
}

function describe(node: Node): string {
  return node.kind === "scalar" ? quoted(node.text) : node.kind === "list" ? "a list" : "a map";
}
