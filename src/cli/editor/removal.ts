import { usesOf } from "../../author/edit/index.ts";
import { type Page, Survey } from "../../author/forms/index.ts";
import { lineNumber } from "../../story/parts.ts";
import type { Change, Desk } from "./desk.ts";
import type { Option } from "./screen.ts";

const bullets = (lines: string[]): string[] => lines.map((line) => `• ${line}`);

export async function showUses({ survey, screen }: Desk, id: string): Promise<void> {
  const name = survey.name(id);
  const uses = usesOf(survey.source, id).map((use) => `${use.where}, on line ${lineNumber(use)}`);
  const lines = uses.length > 0 ? [`“${name}” is used by:`, ...bullets(uses)] : [`Nothing refers to “${name}”.`];
  await screen.read("Where it is used", lines, [["Back", null]]);
}

/** Shows all that would change, and then asks. */
export async function askRemoval(desk: Desk, page: Page): Promise<void> {
  const { survey, screen, file } = desk;
  const form = page(survey);
  const what = form.what(form.values);
  const [strict, waiving] = [false, true].map(
    (waive): Change =>
      (text) =>
        page(new Survey(text)).removal?.change(waive) ?? desk.refuse(`${what} can't be removed.`),
  );
  const id = form.removal?.id;
  const differs = id !== undefined && JSON.stringify(strict(file.text)) !== JSON.stringify(waiving(file.text));
  const options: Option<Change>[] = [
    ["They work without it", waiving],
    ["They can no longer be done", strict],
  ];
  const change = differs
    ? await screen.read(
        "What becomes of the rules and ways that need it?",
        [`${what} is used by:`, ...bullets(usesOf(file.text, id).map(({ where }) => where))],
        options,
      )
    : strict;
  const { notes } = change(file.text);
  const lines = notes.length > 0 ? [`If you remove ${what}:`, ...bullets(notes)] : ["Nothing else changes."];
  const isSure = await screen.read(`Remove ${what}?`, lines, [
    ["Yes, remove it (Undo brings it back)", true],
    ["No, keep it", false],
  ]);
  if (isSure) await desk.apply(`remove ${what}`, (text) => ({ ...change(text), notes: [] }));
}
