import { stateSlot, thingAt, thingsWith } from "../../entities.ts";
import { and, assign, FALSE, firstOf, not, same, slot, TRUE, value, when } from "../../expressions.ts";
import type { Effect, Place, Rule, Slot, Story } from "../../form.ts";
import type { MessageKey } from "../messages/index.ts";
import { mustReach } from "../reach.ts";
import { handOver, is, make, message, refuse, type Step, sees, state, succeed, x } from "../rules/writing.ts";
import { provided } from "./providing.ts";

/** SWITCH ON and SWITCH OFF, each with what tells of another's doing it. */
export function switchingRules(story: Story): [Rule, MessageKey][] {
  const things = thingsWith(story, "switchable");
  if (things.length === 0) return [];
  const provision = { at: thingAt(story, things[0]).at, x: things, offered: TRUE };
  const on = provided("switch on $x", provision, ...switchingOn(story));
  const off = provided(
    "switch off $x",
    provision,
    ...mustReach(story, x),
    refuse(not(state(x, "on")), "cant.switch_off_again"),
    make(x, "on", false),
    succeed(message("done.switch_off")),
  );
  return [
    [on, "other.switch_on"],
    [off, "other.switch_off"],
  ];
}

/** To a lamp, LIGHT is SWITCH ON. Each hands over to the other once, so that a story's rule on either hears both. */
export function lightingRules(story: Story): Rule[] {
  const lamps = thingsWith(story, "switchable").filter((thing) => thingAt(story, thing).light.op !== "value");
  if (lamps.length === 0) return [];
  const provision = { at: thingAt(story, lamps[0]).at, x: lamps };
  return [
    provided("switch on $x", provision, handOver("light", x)),
    provided("light $x", provision, handOver("switch", "on", x)),
    provided("light $x", provision, ...switchingOn(story)),
  ];
}

function switchingOn(story: Story): Step[] {
  return [
    ...mustReach(story, x),
    refuse(state(x, "on"), "cant.switch_on_again"),
    refuse(and(is(x, "fuelled"), same(state(x, "fuel"), value(0))), "cant.switch_spent"),
    make(x, "on", true),
    succeed(message("done.switch_on")),
  ];
}

const WARNING_TURNS = 10;

/** One turn's burning. `mark` tells the prover which part of the story it is. */
export function burning(story: Story, thing: Place, mark: Effect): Effect {
  const [on, fuel] = ["on", "fuel"].map((name) => stateSlot(story, thing, name) as Slot);
  const tell = (key: MessageKey): Effect => when(sees(value(thing)), [message(key, value(thing))]);
  const low = Math.min(WARNING_TURNS, story.variables[fuel].max >> 1);
  return when(slot(on), [
    mark,
    assign(fuel, { op: "-", left: slot(fuel), right: value(1) }),
    ...firstOf([
      [same(slot(fuel), value(0)), [tell("fuel.out"), assign(on, FALSE)]],
      [same(slot(fuel), value(low)), [tell("fuel.low")]],
    ]),
  ]);
}
