/** The two ways into the editor. */

import { randomUUID } from "node:crypto";
import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import { nameFirstRoom, newStory, setIfid } from "../../author/edit/index.ts";
import { type Page, roomPage, Survey, send, settingsPage, type Values } from "../../author/forms/index.ts";
import { filesBeside } from "../../storage/story-files.ts";
import { tryTo } from "../../storage/text-file.ts";
import { loadStory, StoryError } from "../../story/load.ts";
import { CliError, EXIT } from "../errors.ts";
import { onTerminal } from "../output.ts";
import { bundledStory, readStorySource, withEnding } from "../stories.ts";
import { copyFolder, hasFolder } from "../story-copy.ts";
import { freeFileName, isTaken, StoryFile } from "../story-file.ts";
import { Desk } from "./desk.ts";
import { mainMenu } from "./main-menu.ts";
import { askField } from "./questions.ts";
import { Back, Screen } from "./screen.ts";

export async function startStory(path: string | undefined): Promise<void> {
  if (path !== undefined && isTaken(path)) {
    throw new CliError(`${path} already exists, and has been left as it is. To work on it: clew edit ${path}`);
  }
  tryTo(`create ${path ?? "a file in this folder"}`, () => accessSync(dirname(path ?? "."), constants.W_OK));
  const screen = openScreen();
  await screen.run(async () => mainMenu(await begin(screen, path)));
}

/** The opening questions. Each answer is saved at once, and Escape goes back to the one before. */
async function begin(screen: Screen, path: string | undefined): Promise<Desk> {
  const help =
    "You are making a game that is played by typing. Answer a few questions to begin; you can change every answer later.";
  const titling = ["What is your story called?", { help, example: "The Lost Lighthouse" }] as const;
  let title = "";
  while (title === "") title = await screen.ask(...titling);
  const desk = new Desk(StoryFile.create(path ?? freeFileName(title), newStory({ title, ifid: randomUUID() })), screen);
  screen.tell(`Saved as ${desk.file.path}.`);

  const change = (label: string, page: Page, changes: Values) =>
    desk.apply(label, (text) => send(page(new Survey(text)), changes));
  const firstRoom = () => roomPage(desk.survey.outline.start);
  const naming = {
    help: "Give the first room a name. A room can be any place, indoors or out.",
    example: "Rocky Beach",
    initial: "",
  };
  const questions = [
    () =>
      desk.ask(titling[0], { help, initial: desk.survey.outline.title }, (title) =>
        change("change the title", settingsPage, { title }),
      ),
    () =>
      desk.ask("Where does the player start?", naming, (name) => {
        naming.initial = name;
        return desk.apply("name the first room", (text) => nameFirstRoom(text, name));
      }),
    () => {
      const { fields, values } = firstRoom()(desk.survey);
      return askField(desk, fields, values, "description", (description) =>
        change("describe the first room", firstRoom(), { description }),
      );
    },
  ];
  for (let at = 1; at < questions.length; at++) {
    try {
      await questions[at]();
    } catch (error) {
      if (!(error instanceof Back) || at === 0) throw error;
      at -= 2;
    }
  }
  return desk;
}

export async function editStory(name: string): Promise<void> {
  const { fileName, text, bundled } = await readStorySource(withEnding(name));
  try {
    loadStory(text, fileName, filesBeside(fileName));
  } catch (error) {
    if (!(error instanceof StoryError)) throw error;
    throw new CliError(
      `${error.message}\n\nMend this in a text editor first. The file has not been changed.`,
      EXIT.fault,
    );
  }
  const file = bundled ? undefined : new StoryFile(fileName);
  const screen = openScreen();
  await screen.run(async () => {
    const own = file ?? (await offerCopy(screen, name, text));
    if (own) await mainMenu(new Desk(own, screen));
  });
}

async function offerCopy(screen: Screen, name: string, text: string): Promise<StoryFile | undefined> {
  const story = bundledStory(name);
  const whole = story && hasFolder(story) ? story : undefined;
  const path = freeFileName(`my ${name}`, whole ? "" : ".yaml");
  const help = `“${name}” comes with Clew and stays as it is, but you can change a copy of your own.`;
  const agrees = await screen.choose(
    "Make a copy?",
    [
      [whole ? `Yes, in the folder ${path}` : `Yes, as ${path}`, true],
      ["No", false],
    ],
    { help },
  );
  if (!agrees) return undefined;
  return whole ? new StoryFile(copyFolder(whole, path)) : StoryFile.create(path, setIfid(text, randomUUID()).text);
}

function openScreen(): Screen {
  if (onTerminal()) return new Screen();
  throw new CliError("The editor asks questions, so it needs a terminal: run it without a pipe or a redirection.");
}
