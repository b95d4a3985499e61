import type { Session } from "../../play/session.ts";
import { out } from "../output.ts";
import { linesOf } from "./input.ts";

/** One object for the opening, then one for every line of input. */
export async function playJson(session: Session, opening: string): Promise<void> {
  out.json(session.reply(opening));
  for await (const line of linesOf(process.stdin)) {
    const reply = await session.command(line);
    out.json(session.hasQuit ? { ...reply, quit: true } : reply);
  }
}

/** Where input or output is not a terminal. The output reads as a transcript. */
export async function playPlain(session: Session, opening: string): Promise<void> {
  // Someone at a keyboard, as in `clew play … | tee log`, needs the prompt before typing.
  const typing = process.stdin.isTTY;
  const show = (text: string) => {
    out.print(text);
    if (typing && !session.hasQuit) out.stream.write("\n> ");
  };

  show(opening);
  for await (const line of linesOf(process.stdin)) {
    if (!typing) out.write(out.paint(`\n> ${line}`));
    show((await session.command(line)).text);
    if (session.hasQuit) break;
  }
}
