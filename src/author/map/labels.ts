/** Fits a story's words into a drawing. */

/** Line breaks, and whatever could steer a terminal, reorder a line or spoil an XML file, have no place in a label. */
export function label(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, "\ufffd")
    .trim();
}

/** "bun ×3", which needs no language's plural. */
export function itemList(items: string[]): string {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].map(([item, count]) => (count > 1 ? `${item} ×${count}` : item)).join(", ");
}

let graphemes: Intl.Segmenter | undefined;

/** Breaks a label between words, or within a word that is too long. Past `maxLines`, it ends in an ellipsis. */
export function breakLines(text: string, width: number, measure: (text: string) => number, maxLines = 1e9): string[] {
  const lines = [""];
  const append = (gap: string, piece: string) => {
    const line = lines[lines.length - 1];
    if (line !== "" && measure(line + gap + piece) > width) lines.push(piece);
    else lines[lines.length - 1] += line === "" ? piece : gap + piece;
  };
  for (const word of label(text.slice(0, maxLines * 200)).split(" ")) {
    if (measure(word) <= width) append(" ", word);
    else {
      graphemes ??= new Intl.Segmenter();
      for (const { segment, index } of graphemes.segment(word)) append(index === 0 ? " " : "", segment);
    }
  }
  if (lines.length <= maxLines) return lines;
  const last = [...lines[maxLines - 1]];
  while (last.length > 0 && measure(`${last.join("")}…`) > width) last.pop();
  return [...lines.slice(0, maxLines - 1), `${last.join("")}…`];
}
