import { hashOf } from "../../core/hash.ts";
import { endingOf, MEDIA_FORMATS, type ReadFile } from "../files.ts";
import type { Effect, MediaUse, Text } from "../form.ts";
import { LIMITS } from "../limits.ts";
import { contentOf, pathIn } from "../source/named-file.ts";
import type { Reader } from "../source/reader.ts";
import { quoted } from "../source/report.ts";
import type { Node } from "../source/tree.ts";
import { faultInSvg } from "./svg.ts";

type Kind = "image" | "audio";

const EXAMPLES = { image: "{ file: quay.png, alt: A wet quay. }", audio: "{ file: bell.mp3, alt: A bell rings. }" };

const megabytes = (bytes: number): string => `${bytes / 1e6} MB`;

/** The story's pictures and sounds, which become part of its compiled form. */
export class Media {
  readonly addresses: Record<string, string> = {};
  /** By path. Undefined for a file whose fault has been reported. */
  readonly #keys = new Map<string, string | undefined>();
  #size = 0;

  constructor(
    private readonly read: Reader,
    private readonly readFile: ReadFile,
  ) {}

  use(node: Node | undefined, kind: Kind): MediaUse | undefined {
    if (!node) return undefined;
    const { read } = this;
    const errorsBefore = read.report.errors.length;
    const fields = read.fields(node, "a picture or sound", EXAMPLES[kind]);
    if (node.kind === "faulty" || read.report.errors.length > errorsBefore) return undefined;
    if (!fields.file || !fields.alt) {
      const message = 'This needs a "file", and "alt": the words that stand for it where it is not seen or heard.';
      read.report.error(node, message, `For example: ${EXAMPLES[kind]}`);
      return undefined;
    }
    const endings = Object.keys(MEDIA_FORMATS).filter((ending) => MEDIA_FORMATS[ending].type.startsWith(kind));
    const [path, alt] = [pathIn(fields.file, endings, read), read.phrase(fields.alt)];
    if (path === undefined || alt === undefined) return undefined;
    if (!this.#keys.has(path)) this.#keys.set(path, this.#take(path, fields.file));
    const key = this.#keys.get(path);
    return key === undefined ? undefined : { key, alt };
  }

  effects(node: Node, kind: Kind): Effect[] {
    const use = this.use(node, kind);
    return use ? [{ do: "say", text: lineFor(use) }] : [];
  }

  /** A room's or thing's description, below its picture and its sound. */
  above(description: Text | undefined, { image, sound }: { image?: Node; sound?: Node }): Text | undefined {
    const lines = [this.use(image, "image"), this.use(sound, "audio")].flatMap((use) => (use ? [lineFor(use)] : []));
    if (lines.length === 0) return description;
    if (description?.length) lines.push(description);
    return lines.flatMap((line, index) => (index === 0 ? line : ["\n", ...line]));
  }

  #take(path: string, at: Node): string | undefined {
    const { report } = this.read;
    if (this.#keys.size === LIMITS.mediaFiles) {
      report.fatal(at, `A story may have ${LIMITS.mediaFiles} pictures and sounds at most.`, "Use fewer files.");
    }
    const base64 = contentOf(() => this.readFile(path, "base64"), at, this.read);
    if (base64 === undefined) return undefined;
    const size = (base64.length / 4) * 3 - base64.slice(-2).replace(/[^=]/g, "").length;
    if (size > LIMITS.mediaFileSize) {
      report.error(at, `A picture or sound may be ${megabytes(LIMITS.mediaFileSize)} at most.`, "Make it smaller.");
      return undefined;
    }
    this.#size += size;
    if (this.#size > LIMITS.mediaSize) {
      const message = `A story's pictures and sounds may be ${megabytes(LIMITS.mediaSize)} in all, and this one is too many.`;
      report.fatal(at, message, "Make some of them smaller.");
    }
    const ending = endingOf(path);
    const { type, start } = MEDIA_FORMATS[ending];
    if (!start.test(atob(base64.slice(0, 16)))) {
      const message = `${quoted(path)} does not hold what a .${ending} file holds.`;
      report.error(at, message, "Save it again in that format, or give it the ending of the format that it has.");
      return undefined;
    }
    const fault = ending === "svg" && faultInSvg(atob(base64));
    if (fault) {
      report.error(at, `${quoted(path)} ${fault[0]}.`, fault[1]);
      return undefined;
    }
    let key = hashOf(path);
    while (key in this.addresses) key++;
    this.addresses[key] = `data:${type};base64,${base64}`;
    return `${key}`;
  }
}

const lineFor = ({ key, alt }: MediaUse): Text => [{ show: "media", key }, `[${alt}]`];
