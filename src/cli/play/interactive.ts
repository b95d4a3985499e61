import { createInterface } from "node:readline";
import { fold } from "../../core/fold.ts";
import { unstyled } from "../../core/styled.ts";
import { lines } from "../../core/words.ts";
import type { Session } from "../../play/session.ts";
import { type Say, wordingOf } from "../../play/wording.ts";
import { harmless, out } from "../output.ts";
import { keepingTheGame } from "./leaving.ts";
import type { Seat, Standing } from "./seat.ts";

/** A seat, or a bare session where nothing is recorded. */
type Player = Pick<Seat, "session"> & Partial<Pick<Seat, "link" | "takeStanding">>;

/** Plays at a prompt with history and completion. However the player leaves, an unfinished game is kept. */
export async function playInteractive(seat: Player, opening: string): Promise<void> {
  const { session, link } = seat;
  const prompt = createInterface({
    input: process.stdin,
    output: process.stdout,
    prompt: `${out.paint(">", ["bold", "cyan"])} `,
    historySize: 1000,
    removeHistoryDuplicates: true,
    completer: (line: string) => complete(session, line),
  });
  let isOpen = true;
  prompt.once("close", () => {
    isOpen = false;
  });

  const show = (text: string, aside: string) => {
    const heading = session.game.heading?.();
    for (const line of text.split("\n")) out.printStyled(line, unstyled(line) === heading ? "bold" : undefined);
    const asides = lines(aside, ...(link?.takeNews() ?? []));
    if (asides !== "") out.print(`\n${asides}`, "dim");
    if (session.hasQuit || !isOpen) return;
    out.print();
    prompt.prompt();
  };
  // The prompt takes Ctrl-C as a key, so no signal comes of it.
  prompt.on("SIGINT", () => process.emit("SIGINT", "SIGINT"));
  // Node leaves the prompt paused when the shell brings it back from Ctrl-Z.
  prompt.on("SIGCONT", () => prompt.resume());

  const play = async () => {
    out.print();
    show(opening, session.run.resumedAt.length > 0 ? "" : session.saves.reminder());
    for await (const line of prompt) {
      const reply = await session.command(line);
      const standing = seat.takeStanding?.();
      const news = link && reply.status !== "playing" && link.isBusy ? await link.settle() : [];
      show(
        reply.styled ?? reply.text,
        lines(standing ? standingInWords(standing, wordingOf(session.game)) : "", ...news),
      );
      if (session.hasQuit) break;
    }
  };
  await keepingTheGame(
    session,
    () => play().finally(() => prompt.close()),
    async (kept) => {
      if (kept !== undefined) out.print(kept === "" ? "" : `\n${kept}`);
      for (const news of (await link?.settle()) ?? []) out.print(news, "dim");
    },
  );
}

function standingInWords({ score, board, place }: Standing, say: Say): string {
  if (place) return say("standing.place", { player: score.profile, place: `${place}`, count: `${board.length}` });
  return say(score.ranked ? "standing.bettered" : "standing.unranked");
}

function complete({ game }: Session, line: string): [string[], string] {
  const begun = line.slice(line.search(/\S*$/));
  const offered = game.complete?.(line) ?? nextWords(game.reply("").actions, line.slice(0, line.length - begun.length));
  const words = offered.filter((word) => fold(word).startsWith(fold(begun))).map((word) => `${harmless(word)} `);
  return [[...new Set(words)], begun];
}

function nextWords(actions: string[], typed: string): string[] {
  return actions
    .filter((action) => fold(action).startsWith(fold(typed)))
    .map((action) => action.slice(typed.length).split(" ")[0]);
}
