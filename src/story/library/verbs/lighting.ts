import { thingAt } from "../../entities.ts";
import { value } from "../../expressions.ts";
import type { Place, Rule, Story } from "../../form.ts";
import type { Action } from "../action.ts";
import { commandsOf, shapeOf } from "../rules/patterns.ts";
import { handOver, rule } from "../rules/writing.ts";
import { refused } from "./stock.ts";

export const actions: Action[] = [
  refused("switch on $x", "cant.switch", ["turn on $x", "switch|turn $x on"]),
  refused("switch off $x", "cant.switch", ["turn off $x", "switch|turn $x off"], ["shut off $x", "shut $x off"]),
  refused("burn $x", "cant.burn"),
  { ...refused("light $x", "cant.burn"), adapt: lampRules },
];

/** LIGHT and SWITCH ON are the same to a thing that gives light, unless the story has rules on both. */
function lampRules(story: Story, rules: Rule[]): Rule[] {
  const verbsByLamp = new Map<Place, Set<string>>();
  for (const tokens of rules.filter(({ trigger }) => trigger === "on").flatMap(commandsOf)) {
    const lamp = tokens[tokens.length - 1];
    const verb = shapeOf(tokens.slice(0, -1)).join(" ");
    if (lamp.match !== "thing" || (verb !== "light" && verb !== "switch on")) continue;
    const { light } = thingAt(story, lamp.thing);
    if (light.op !== "value") verbsByLamp.set(lamp.thing, new Set(verbsByLamp.get(lamp.thing)).add(verb));
  }
  return [...verbsByLamp].flatMap(([lamp, [verb, second]]) => {
    const other = verb === "light" ? "switch on" : "light";
    return second ? [] : [rule(`${other} ${thingAt(story, lamp).word}`, handOver(...verb.split(" "), value(lamp)))];
  });
}

export const messages = {
  "cant.switch": "You can't switch {the x} on or off.",
  "cant.burn": "You think better of setting fire to {the x}.",
};
