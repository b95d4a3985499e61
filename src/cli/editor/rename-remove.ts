/** Renaming and removing, which are the same for rooms, things and variables. */

import { type Edit, remove, rename, usesOf } from "../../author/edit/index.ts";
import type { Change, Desk } from "./desk.ts";
import type { Option } from "./screen.ts";
import { nameOf } from "./words.ts";

const bullets = (lines: string[]): string[] => lines.map((line) => `• ${line}`);

export function askRename(desk: Desk, id: string): Promise<unknown> {
  const initial = nameOf(desk.outline, id);
  const help = "Sentences that you wrote keep their words. Saved games are not affected.";
  return desk.ask("What should it be called?", { initial, help }, (name) =>
    desk.apply(`rename “${initial}” to “${name}”`, (text) => rename(text, id, name)),
  );
}

export async function showUses(desk: Desk, id: string): Promise<void> {
  const name = nameOf(desk.outline, id);
  const uses = usesOf(desk.file.text, id).map(({ where, line }) => `${where} (line ${line})`);
  const lines = uses.length > 0 ? [`“${name}” is used by:`, ...bullets(uses)] : [`Nothing refers to “${name}”.`];
  await desk.screen.read("Where it is used", lines, [["Back", null]]);
}

export async function askRemove(desk: Desk, id: string): Promise<void> {
  const name = nameOf(desk.outline, id);
  const [strict, waiving] = [false, true].map(
    (waive): Change =>
      (text) =>
        remove(text, id, { waive }),
  );
  const differs = strict(desk.file.text).text !== waiving(desk.file.text).text;
  const options: Option<Change>[] = [
    ["They work without it", waiving],
    ["They can no longer be done", strict],
  ];
  const help = [`“${name}” is used by:`, ...bullets(usesOf(desk.file.text, id).map(({ where }) => where))];
  const change = differs
    ? await desk.screen.read("What becomes of the actions and ways that need it?", help, options)
    : strict;
  await confirmRemoval(desk, `“${name}”`, change);
}

/** Shows all that would change, and then asks. */
export async function confirmRemoval(desk: Desk, what: string, change: Change): Promise<void> {
  const { notes } = change(desk.file.text);
  const lines = notes.length > 0 ? [`If you remove ${what}:`, ...bullets(notes)] : ["Nothing else changes."];
  const isSure = await desk.screen.read(`Remove ${what}?`, lines, [
    ["Yes, remove it (Undo brings it back)", true],
    ["No, keep it", false],
  ]);
  if (isSure) await desk.apply(`remove ${what}`, (text): Edit => ({ ...change(text), notes: [] }));
}
