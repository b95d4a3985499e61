/**
 * A page shows an SVG picture through `<img>`, where a browser runs no script and fetches nothing. One that counts on
 * either would be shown wrongly, and is refused.
 */

type Fault = [cause: string, fix: string];

const PLAIN = 'Save it again as "plain" or "optimised" SVG, or as PNG.';
const EMBED = "Embed what it needs in the file, or save it as PNG.";

/** Neither a part of the picture itself, nor a bitmap or font that it holds. */
const OUTSIDE = String.raw`(?![\s"']*(?:#|data:(?:image/(?:png|jpe?g|gif|webp)|font/|application/(?:x-)?font)))`;

const FAULTS: [RegExp, ...Fault][] = [
  [/<(?:[\w.-]+:)?script\b|\son[a-z]+\s*=\s*["']/i, "holds a script", "Take the script out, or save it as PNG."],
  [
    /<(?:[\w.-]+:)?foreignObject\b|www\.w3\.org\/1999\/xhtml/i,
    "holds HTML",
    "Turn its text into SVG text or paths, or save it as PNG.",
  ],
  [/<!ENTITY|<!ATTLIST/, "declares entities", PLAIN],
  [
    new RegExp(
      String.raw`\bhref\s*=\s*["']${OUTSIDE}|\burl\(${OUTSIDE}|@import|image-set\(|attributeName\s*=\s*["'][\w:]*href`,
      "i",
    ),
    "names something outside itself",
    EMBED,
  ],
];

const characterOf = (code: number): string => (code < 128 ? String.fromCharCode(code) : "?");

/** `bytes` has a character for each byte. Only ASCII matters here, which UTF-16 pads with zeros. */
export function faultInSvg(bytes: string): Fault | undefined {
  const text = bytes
    .replaceAll("\0", "")
    .replace(/&#(x[\da-f]+|\d+);/gi, (_, code: string) => characterOf(Number(`0${code}`)))
    .replace(/&(?:quot|apos);/g, '"');
  if (!/<(?:[\w.-]+:)?svg[\s>]/.test(text)) return ["does not hold what a .svg file holds", PLAIN];
  const [, ...fault] = FAULTS.find(([sign]) => sign.test(text)) ?? [];
  if (fault.length > 0) return fault as Fault;
  if (text.includes("http://www.w3.org/2000/svg")) return undefined;
  return [
    "lacks the namespace without which a browser shows nothing",
    'Begin it with <svg xmlns="http://www.w3.org/2000/svg".',
  ];
}
