import { capitalise } from "../../../core/words.ts";
import type { Room, Thing } from "../../../story/form.ts";
import type { Manuscript } from "../manuscript.ts";
import { describePath, stepOf } from "../uses.ts";
import { itemsOf, Table } from "../yaml/data.ts";
import { oneLine } from "../yaml/write.ts";

/** Where a rule stands. */
export interface Slot {
  /** Made from its owner and content, so that it never comes to mean another rule when the file changes. */
  key: string;
  owner?: Room | Thing;
  /** The map that holds its list. */
  holder: Table;
  list: "rules" | "each_turn";
  rule: Table;
}

export function slotsOf(manuscript: Manuscript): Slot[] {
  const { data } = manuscript;
  const owned = ["rooms", "things"].flatMap((section) =>
    data
      .at(section)
      .entries.flatMap(([id, holder]) =>
        holder instanceof Table && manuscript.entity(id)
          ? [{ owner: manuscript.entity(id), holder, list: "rules" as const }]
          : [],
      ),
  );
  const lists: Omit<Slot, "key" | "rule">[] = [
    ...owned,
    { holder: data, list: "rules" },
    { holder: data, list: "each_turn" },
  ];
  const seen = new Map<string, number>();
  return lists.flatMap((home) =>
    itemsOf(home.holder.get(home.list)).flatMap((rule) => {
      if (!(rule instanceof Table)) return [];
      const content = `${home.owner?.id ?? ""}:${oneLine(rule)}`;
      seen.set(content, (seen.get(content) ?? 0) + 1);
      return [{ ...home, rule, key: `${content}#${seen.get(content)}` }];
    }),
  );
}

export function labelOf(manuscript: Manuscript, { owner, list, rule }: Slot): string {
  return capitalise(describePath(manuscript, [...(owner ? [`${owner.kind}s`, owner.id] : []), list, stepOf(rule)]));
}
