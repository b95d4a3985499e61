import { randomUUID } from "node:crypto";
import { changeSettings, EditError, type Settings, setIfid } from "../../author/edit/index.ts";
import type { Desk } from "./desk.ts";
import { pick, pickRoom } from "./pickers.ts";
import { nameOf, shown } from "./words.ts";

export function settingsMenu(desk: Desk): Promise<void> {
  const change = (what: string, settings: Partial<Settings>) =>
    desk.apply(`change the ${what}`, (text) => changeSettings(text, settings));
  return desk.menu(() => {
    const { title, author, intro, start } = desk.outline;
    const askIntro = () => {
      if (intro === null) throw new EditError("The opening is hand-written, and can only be changed in the file.");
      const example = "You wake on a cold floor, with no idea how you got here.";
      return desk.askProse(
        "What does the player read first of all?",
        intro,
        (intro) => change("opening text", { intro }),
        example,
      );
    };
    return {
      heading: "Title and start",
      entries: [
        [`Title: ${title}`, () => askTitle(desk)],
        [
          `Author: ${author || "(nobody)"}`,
          () => desk.ask("Who wrote it?", { initial: author }, (author) => change("author", { author })),
        ],
        [`Opening text: ${intro === null ? "(hand-written)" : shown(intro)}`, askIntro],
        [
          `The player starts in: ${nameOf(desk.outline, start)}`,
          async () =>
            change("start", { start: await pickRoom(desk, "Where does the player start?", { present: start }) }),
        ],
      ],
    };
  });
}

/** A story with no ifid is known by its title, and may as well be a copy of another as one that has players. */
function askTitle(desk: Desk): Promise<unknown> {
  const { title: initial, story } = desk.outline;
  const askIfSame = () =>
    pick(desk, `Is it still the same story as “${initial}”?`, [
      ["Yes: its saved games and scores carry over", true],
      ["No: it is a story of its own, and starts with none", false],
    ]);
  return desk.ask("What is your story called?", { initial }, async (title) => {
    const isSame = story.ifid !== undefined || title === initial || title === "" || (await askIfSame());
    await desk.apply("change the title", (text) =>
      changeSettings(isSame ? text : setIfid(text, randomUUID()).text, { title }),
    );
  });
}
