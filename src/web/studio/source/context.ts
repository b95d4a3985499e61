/** Where the cursor is in a story, judged by indentation and brackets alone, since the text is half typed. */

export interface Context {
  /** The keys that lead to the cursor's map, or to its value. List items add nothing. */
  path: string[];
  /** `value`: after the colon of the path's last key. `prose`: in a long text under that key. */
  expects: "key" | "value" | "prose";
}

const KEY = /^([^\s#"'{[][^:#]*?)\s*:(?:\s+|$)/;
const OPENS_TEXT = /: +[|>][-+\d]* *(?:#.*)?$/;
const LEAD = /^ *(?:-(?: +|$))*/;

/** `lines` are those up to the cursor, the last cut off there. Undefined in a comment. */
export function contextAt(lines: string[]): Context | undefined {
  const line = lines.at(-1) ?? "";
  if (/(?:^|\s)#/.test(line)) return undefined;
  const path: string[] = [];
  const indent = leadOf(line);
  let [depth, isProse] = [indent, false];
  for (let index = lines.length - 2; index >= 0 && depth > 0; index--) {
    const lead = leadOf(lines[index]);
    const key = KEY.exec(lines[index].slice(lead))?.[1];
    if (key === undefined || lead >= depth) continue;
    // What looks like a key under a long text is part of that text.
    if (OPENS_TEXT.test(lines[index])) [path.length, isProse] = [0, true];
    path.unshift(key.toLowerCase());
    depth = lead;
  }
  return isProse ? { path, expects: "prose" } : withinLine(line.slice(indent), path);
}

/** How far to indent the line that Enter begins. `lines` are those up to the cursor. */
export function indentAfter(lines: string[]): number {
  const line = lines.at(-1) ?? "";
  const [lead, spaces] = [leadOf(line), line.search(/[^ ]|$/)];
  const key = KEY.exec(line.slice(lead));
  if (!key || contextAt(lines)?.expects === "prose") return spaces;
  return /^(?:#.*)?$/.test(line.slice(lead + key[0].length)) || OPENS_TEXT.test(line) ? lead + 2 : lead;
}

const leadOf = (line: string): number => LEAD.exec(line)?.[0].length ?? 0;

function withinLine(line: string, path: string[]): Context {
  /** For each open bracket: its kind, and the length of the path outside it. */
  const open: { mark: string; depth: number }[] = [];
  let expects: Context["expects"] = "key";
  for (let rest = line.trimStart(); rest !== ""; rest = rest.trimStart()) {
    const key: RegExpExecArray | null = expects === "key" ? KEY.exec(rest) : null;
    const inner = open.at(-1);
    let length = 1;
    if (/^[{[]/.test(rest)) {
      open.push({ mark: rest[0], depth: path.length });
      expects = rest[0] === "{" ? "key" : "value";
    } else if (inner && /^[,}\]]/.test(rest)) {
      path.length = inner.depth;
      expects = rest[0] === "," && inner.mark === "{" ? "key" : "value";
      if (rest[0] !== ",") open.pop();
    } else if (key) {
      path.push(key[1].toLowerCase());
      [expects, length] = ["value", key[0].length];
    } else length = (inner ? /^(?:"[^"]*"?|'[^']*'?|[^,}\]]+)/ : /^.+/s).exec(rest)?.[0].length ?? 1;
    rest = rest.slice(length);
  }
  return { path, expects };
}
