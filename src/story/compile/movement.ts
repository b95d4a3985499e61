/** A person's `follows`, `route` and `wanders`. */

import { fold } from "../../core/fold.ts";
import { stateSlot, thingAt } from "../entities.ts";
import { and, anyOf, not, or, slot, value, when } from "../expressions.ts";
import { type Effect, FOLLOWING, type Place, type Slot, type Story } from "../form.ts";
import { following, leadsTo, patrolling, wandering, waysFrom } from "../library/provided/movement.ts";
import { isIn } from "../library/rules/writing.ts";
import { quoted } from "../source/report.ts";
import type { Node } from "../source/tree.ts";
import { mark } from "./blocks.ts";
import { compileCondition } from "./conditions.ts";
import type { Draft } from "./draft.ts";
import { PLACINGS } from "./hiding.ts";
import { selfOf, type Written } from "./things.ts";

export const movesAlone = ({ fields }: Written<"a thing">): boolean =>
  Boolean(fields.follows ?? fields.leadable ?? fields.route ?? fields.wanders);

/** The blocks that move the person each turn. While following, a person leaves off any other walk. */
export function compileMovement(story: Story, written: Written<"a thing">, draft: Draft): Effect[] {
  const { key, place, fields } = written;
  const marking = (what: string, at: Node): Effect => mark(draft, "block", `the ${what} of ${key.text}`, at);
  const reasons = [
    compileCondition(fields.follows, { draft, self: selfOf(written) }) ?? [],
    thingAt(story, place).leadable ? slot(stateSlot(story, place, FOLLOWING) as Slot) : [],
  ].flat();
  const follows = reasons.length > 0 ? or(...reasons) : undefined;
  const cause = fields.follows ?? fields.leadable;
  const blocks = follows && cause ? [following(story, place, follows, marking("following", cause))] : [];
  const node = fields.route ?? fields.wanders;
  if (!node) return blocks;
  if (fields.route && fields.wanders)
    draft.report.error(fields.wanders, 'A person has "route" or "wanders", not both.', "Remove one.");
  const rooms = fields.route ? readRoute(story, node, draft) : draft.resolveAll(node, "room");
  if (rooms.length === 0) return blocks;
  if (!PLACINGS.some((placing) => fields[placing])) story.variables[thingAt(story, place).place].start = rooms[0];
  const walk = fields.route
    ? patrolling(story, place, rooms, stepCounter(written, rooms, draft))
    : wandering(story, place, rooms);
  const isOnTheWay = anyOf([...new Set(rooms)].map((room) => isIn(value(place), value(room))));
  const walks = follows ? and(not(follows), isOnTheWay) : isOnTheWay;
  return [...blocks, when(walks, [marking(fields.route ? "route" : "wandering", node), ...walk])];
}

function stepCounter({ key }: Written<"a thing">, route: Place[], draft: Draft): Slot | undefined {
  if (new Set(route).size === route.length) return undefined;
  return draft.addVariable(
    { key: `${fold(key.text)}@step`, kind: "number", start: 0, min: 0, max: route.length - 1 },
    key,
  );
}

/** Empty if it has a fault. */
function readRoute(story: Story, node: Node, draft: Draft): Place[] {
  const { read, report } = draft;
  const items = read.items(node);
  if (node.kind === "scalar" && draft.lookUp(node)?.kind === "region") {
    report.error(
      node,
      "A route lists rooms in order, and this is a region.",
      'To roam in it, write "wanders" for "route".',
    );
    return [];
  }
  if (items.length < 2 && node.kind !== "faulty")
    report.error(node, "A route needs at least two rooms.", "For example: route: [quay, lane]");
  const route = items.flatMap((item) => draft.resolve(read.scalar(item, "a room's id"), ["room"])?.place ?? []);
  if (route.length < Math.max(2, items.length)) return [];
  draft.repeat(node, route.length);
  const gaps = route.flatMap((from, index) => {
    const to = route[(index + 1) % route.length];
    return to === from || waysFrom(story, [from]).some((way) => leadsTo(way, to)) ? [] : { index, ends: [from, to] };
  });
  for (const { index, ends } of gaps) {
    const [from, to] = ends.map((room) => quoted(story.entities[room].id));
    const fix =
      index === route.length - 1
        ? "A route starts again after its last room, so list the way back too."
        : "List the rooms between them.";
    report.error(items[index], `No exit leads from ${from} to ${to}.`, fix);
  }
  return gaps.length > 0 ? [] : route;
}
