/** Trying the story out from the editor. */

import { EditError, hasWin, partsAt } from "../../author/edit/index.ts";
import { mapWithEndings } from "../../author/forms/index.ts";
import { mapToText } from "../../author/map/text.ts";
import { StoryGame } from "../../engine/story-game.ts";
import { filesBeside } from "../../storage/story-files.ts";
import type { Diagnostic } from "../../story/diagnostics.ts";
import { readStory } from "../../story/load.ts";
import { proveWithProgress } from "../check/progress.ts";
import { out } from "../output.ts";
import { tryStory } from "../play/story.ts";
import type { Desk } from "./desk.ts";

const CHECK_SECONDS = 20;

/** The part is named beside the message. */
const withoutIds = (message: string): string => message.replace(/the (room|thing) "[^"]*"\.$/, "this $1.");

export function playNow({ survey: { outline }, screen, trialSaves }: Desk): Promise<void> {
  return screen.aside(() => {
    out.print("\nType QUIT to go back to the editor. Saves made here last until you leave it.", "dim");
    return tryStory(new StoryGame(outline.story), trialSaves);
  });
}

export async function showMap({ survey, screen }: Desk): Promise<void> {
  await screen.read("The map", mapToText(mapWithEndings(survey), screen.columns).split("\n"), [["Back", null]]);
}

export async function check({ file, survey, screen }: Desk): Promise<void> {
  const { story } = survey.outline;
  if (!hasWin(story)) throw new EditError("There is no way to win yet. Add an ending first.");
  // The prover does not stop to read keys, so Ctrl-C has to be the terminal's own.
  const proof = await screen.aside(() => proveWithProgress(story, { timeLimit: CHECK_SECONDS }));
  const section = (heading: string, findings: Diagnostic[]) => {
    const parts = partsAt(file.text, findings);
    return findings.length === 0
      ? []
      : ["", heading, ...findings.map(({ message }, index) => `• ${parts[index]}: ${withoutIds(message)}`)];
  };
  const deadEnds = proof.deadEnds.map((each) => ({
    ...each,
    message: `${each.message} To get there: ${each.commands.join(", ") || "start the game"}.`,
  }));
  const lines = [
    ...proof.summary,
    ...(proof.complete ? [] : [`To search for longer: clew check ${file.path} --time-limit 600`]),
    ...section("Faults in play:", proof.errors),
    ...section("Ways to get stuck:", deadEnds),
    ...section("Not settled:", proof.open),
    ...section("Worth a look:", [...readStory(file.text, filesBeside(file.path)).warnings, ...proof.warnings]),
    ...(proof.walkthrough?.length ? ["", `One way to win: ${proof.walkthrough.join(", ")}.`] : []),
  ];
  await screen.read("The check", lines, [["Back", null]]);
}
