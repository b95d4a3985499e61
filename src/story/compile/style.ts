/** How a story's page looks. It is a font and three colours, never CSS, which could make requests or dress up a host's page. */

import type { PageStyle } from "../form.ts";
import type { Reader } from "../source/reader.ts";
import { isEmpty, type Node } from "../source/tree.ts";

const EXAMPLE = 'style: { font: sans, paper: "#101820", ink: "#e8e4d8" }';
/** What WCAG asks of text. */
const LEAST_CONTRAST = 4.5;

export function compileStyle(node: Node, read: Reader): PageStyle {
  const fields = read.fields(node, "a style", EXAMPLE);
  const font = read.choice(fields.font, ["serif", "sans", "mono"]);
  const style = font ? { font } : {};
  const [paper, ink, accent = ink] = [fields.paper, fields.ink, fields.accent].map((each) => colourIn(each, read));
  const stated = fields.paper ?? fields.ink ?? fields.accent;
  if (stated && !(fields.paper && fields.ink)) {
    const message = 'Colours need both "paper" and "ink", since a player\'s own may be light or dark.';
    read.report.error(stated, message, `For example: ${EXAMPLE}`);
  }
  if (!paper || !ink || !accent) return style;
  for (const [colour, at] of [
    [ink, fields.ink],
    [accent, fields.accent],
  ] as const) {
    if (!at || contrast(colour, paper) >= LEAST_CONTRAST) continue;
    read.report.warn(
      at,
      "This colour is hard to read on the paper.",
      "Make one of them lighter, and the other darker.",
    );
  }
  return { ...style, colours: { paper, ink, accent, isDark: luminance(paper) < luminance(ink) } };
}

function colourIn(node: Node | undefined, { report }: Reader): string | undefined {
  if (!node || node.kind === "faulty") return undefined;
  const digits = node.kind === "scalar" ? /^#([\da-f]{3}|[\da-f]{6})$/i.exec(node.text)?.[1] : undefined;
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
  const message = isEmpty(node)
    ? 'The colour is missing. Without quotes, YAML reads "#" as the start of a comment.'
    : 'A colour is "#" and three or six hexadecimal digits.';
  report.error(node, message, 'For example, with its quotes: "#101820"');
  return undefined;
}

function luminance(colour: string): number {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const level = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}
