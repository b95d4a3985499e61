import { fold } from "../../core/fold.ts";
import type { Place, Room } from "../form.ts";
import type { Fields } from "../source/reader.ts";
import type { Node } from "../source/tree.ts";
import type { Draft } from "./draft.ts";
import type { Patterns } from "./patterns.ts";
import { compileRules } from "./rules.ts";
import { declarable } from "./variables.ts";

/** Returns what adds each region's rules to those of its rooms. A region may list the regions above it. */
export function declareRegions(
  node: Node | undefined,
  draft: Draft,
): (rooms: Map<Place, Room>, patterns: Patterns) => void {
  const { read, report } = draft;
  const regions = declarable(node, "regions: { village: [green, lane] }", draft).map(({ key, value }) => {
    const errorsBefore = report.errors.length;
    const fields: Fields<"a region"> = value.kind === "table" ? read.fields(value, "a region", "") : { rooms: value };
    const members = draft.resolveAll(fields.rooms, "room");
    if (members.length === 0 && report.errors.length === errorsBefore && value.kind !== "faulty") {
      report.error(key, "A region needs at least one room.", `For example: ${key.text}: [green, lane]`);
    }
    draft.declare(key, { kind: "region", members });
    return { word: fold(key.text), members, written: fields.rules };
  });
  return (rooms, patterns) => {
    for (const { word, members, written } of regions) {
      if (!written) continue;
      draft.repeat(written, members.length);
      const rules = compileRules(written, { kind: "group", word }, patterns);
      for (const room of members.map((place) => rooms.get(place) as Room)) room.rules = [...room.rules, ...rules];
    }
  };
}
