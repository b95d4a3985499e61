import { append } from "../../core/collections.ts";
import type { Diagnostic } from "../../story/diagnostics.ts";
import type { Place, Slot, Story } from "../../story/form.ts";
import type { DeadEnd, OpenMove } from "../report/types.ts";
import { elsewhereInWords } from "./wording.ts";

export interface Listed extends DeadEnd {
  /** Where the library does the harm by leaving a thing there. */
  room?: Place;
  /** The causes of all that happens in its last turn. */
  accomplices?: string[];
}

/** What has been settled about a story's moves, by cause. */
export class Verdicts {
  readonly fatal = new Map<string, Listed>();
  readonly open = new Map<string, OpenMove>();
  /** The causes of all moves that can't be undone. */
  readonly lasting = new Set<string>();
  /** The fuels that are listed as able to strand the player. */
  readonly stranding = new Set<Slot>();
  readonly errors: Diagnostic[] = [];

  /** One that has a share in a fatal turn is not safe, even if another takes the blame. */
  get safeMoves(): number {
    const unsafe = [...this.fatal].flatMap(([key, { accomplices = [] }]) => [key, ...accomplices]);
    return [...this.lasting].filter((key) => !unsafe.includes(key) && !this.open.has(key)).length;
  }

  /** A command that loses the same thing in many rooms has one report, which names them. */
  deadEndsOf(story: Story): DeadEnd[] {
    const alike = new Map<string | undefined, Listed[]>();
    for (const each of this.fatal.values())
      append(alike, each.room === undefined ? each.message : each.commands.at(-1), each);
    return [...alike.values()].map(([{ room: _, accomplices: __, ...first }, ...others]) => {
      const rooms = others.flatMap(({ room }) => room ?? []);
      return rooms.length > 0 ? { ...first, message: `${first.message} ${elsewhereInWords(story, rooms)}` } : first;
    });
  }
}
