import { isCancel, select, text } from "@clack/prompts";
import { knownProfiles, useProfile } from "./commands/profile.ts";
import { BUNDLED_GAMES } from "./games.ts";
import { main, reportingErrors } from "./main.ts";
import { profileName } from "./options.ts";
import { harmless, onTerminal, out } from "./output.ts";
import { printTable } from "./table.ts";

function listEverything(): void {
  const rows = [
    ...BUNDLED_GAMES.map(({ name, title, blurb }) => [`clew play ${name}`, `${title}: ${blurb}`]),
    ["clew scores", "High scores"],
    ["clew profile", "Players"],
    ["clew new", "Make your own"],
    ["clew --help", "Every command"],
  ];
  out.print("Clew: text adventures that can be finished.\n");
  printTable([{ heading: "Type" }, { heading: "For" }], rows);
}

/** Offers everything, again and again, until the player leaves. With no terminal, prints the list. */
export async function menu(): Promise<void> {
  if (onTerminal()) await reportingErrors(offer);
  else listEverything();
}

async function offer(): Promise<void> {
  out.print("\nClew: text adventures that can be finished.", "bold");
  const titleWidth = Math.max(...BUNDLED_GAMES.map(({ title }) => title.length));
  for (;;) {
    const choice = await select<(() => Promise<void>) | null>({
      message: "What will it be?",
      options: [
        ...BUNDLED_GAMES.map(({ name, title, blurb }) => ({
          value: () => main(["play", name]),
          // A hint would show only for the game under the pointer.
          label: `${title.padEnd(titleWidth)}  ${blurb}`,
        })),
        { value: () => main(["new"]), label: "Make your own", hint: "no programming needed" },
        { value: () => main(["scores"]), label: "High scores" },
        { value: changePlayer, label: `Change player (now ${harmless(knownProfiles().current)})` },
        { value: null, label: "Leave" },
      ],
    });
    if (isCancel(choice) || choice === null) return;
    out.print();
    await reportingErrors(choice);
    // What went wrong has been shown, and is not the menu's failure.
    process.exitCode = 0;
    out.print();
  }
}

async function changePlayer(): Promise<void> {
  const { names, current } = knownProfiles();
  const chosen = await select({
    message: "Who is playing?",
    options: [...names.map((name) => ({ value: name, label: harmless(name) })), { value: "", label: "Someone new" }],
    initialValue: current,
  });
  const name = chosen === "" ? await text({ message: "What is their name?", validate: faultOfName }) : chosen;
  if (!isCancel(name)) useProfile(profileName(name));
}

function faultOfName(name = ""): string | undefined {
  try {
    profileName(name);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
