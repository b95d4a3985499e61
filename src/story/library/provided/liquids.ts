/** FILL, POUR and DRINK. A liquid is no thing: it is a word in commands, and a value of each vessel's `liquid`. */

import { fold } from "../../../core/fold.ts";
import { thingAt, thingsWith } from "../../entities.ts";
import {
  and,
  anyOf,
  assign,
  type Case,
  firstOf,
  isAmong,
  not,
  or,
  same,
  slot,
  value,
  when,
} from "../../expressions.ts";
import {
  type Effect,
  type Expr,
  NOWHERE,
  type Place,
  type Position,
  type Rule,
  type Slot,
  type Story,
  type Text,
} from "../../form.ts";
import type { MessageKey } from "../messages/index.ts";
import { mustReach, reaches } from "../reach.ts";
import {
  closed,
  first,
  handOver,
  has,
  is,
  message,
  mustBeUnowned,
  type Refusal,
  refuse,
  type Step,
  sees,
  state,
  succeed,
  x,
  y,
} from "../rules/writing.ts";
import { provided, telling } from "./providing.ts";

export interface Liquid {
  word: string;
  /** What a vessel's `liquid` is while it holds this. */
  value: number;
  sources: Place[];
  drinkable: boolean;
  description: Text | undefined;
  /** The things that go by this word too. While one is in sight, it has the verbs that any thing takes. */
  namesakes: Place[];
  at: Position;
}

const liquidIn = (vessel: Expr): Expr => state(vessel, "liquid");
const holds = (vessel: Expr, liquid: Liquid): Expr => same(liquidIn(vessel), value(liquid.value));
const isEmpty = (vessel: Expr): Expr => same(liquidIn(vessel), value(0));
const fillUp = (vessel: Expr, to: number): Effect => ({ do: "setState", of: vessel, name: "liquid", value: value(to) });

const POURED_IN: Record<string, MessageKey> = { "done.pour_on": "done.pour_in", "other.pour_on": "other.pour_in" };

export class Liquids {
  readonly #vessels: Place[];

  /** `named` holds the vessel that the player named, while the command is heard as one about its liquid. */
  constructor(
    private readonly story: Story,
    private readonly liquids: Liquid[],
    private readonly named: Slot,
  ) {
    this.#vessels = thingsWith(story, "vessel");
  }

  /** What must hold for a command with this verb to be about the liquid. */
  isAtHand(liquid: Liquid, verb: string): Expr {
    if (verb === "pour") return anyOf(this.#vessels.map((vessel) => this.#pours(vessel, liquid)));
    const vessels = this.#vessels
      .map(value)
      .map((vessel) => and(holds(vessel, liquid), sees(vessel), not(closed(vessel))));
    return anyOf([...liquid.sources.map((source) => sees(value(source))), ...vessels]);
  }

  rules(): Rule[] {
    return [...this.liquids.flatMap((liquid) => this.#aboutLiquid(liquid)), ...this.#aboutVessels()];
  }

  /** Its id as it was written, with its accents and capitals. */
  #nameOf({ word, value }: Liquid): string {
    const ids = this.story.variables.find(
      ({ key, values }) => key.endsWith(".liquid") && fold(values?.[value] ?? "") === word,
    );
    return (ids?.values?.[value] ?? word).replaceAll("_", " ");
  }

  #flows({ sources }: Liquid): Expr {
    return anyOf(sources.map((source) => and(reaches(this.story, value(source)), not(closed(value(source))))));
  }

  #isOpenTo(vessel: Place, liquid: Liquid): Expr {
    return and(holds(value(vessel), liquid), reaches(this.story, value(vessel)), not(closed(value(vessel))));
  }

  #pours(vessel: Place, liquid: Liquid): Expr {
    const isMeant = or(same(slot(this.named), value(vessel)), and(this.#noneNamed, has(value(vessel))));
    return and(this.#isOpenTo(vessel, liquid), isMeant);
  }

  get #noneNamed(): Expr {
    return same(slot(this.named), value(NOWHERE));
  }

  #mustBeOpen(vessel: Expr): Step[] {
    return [
      ...mustReach(this.story, vessel),
      mustBeUnowned(vessel),
      refuse(closed(vessel), "cant.search_closed", vessel),
    ];
  }

  #aboutLiquid(liquid: Liquid): Rule[] {
    const { word, at } = liquid;
    const vessels = this.#vessels;
    const say = (key: MessageKey, about?: Expr): Effect => telling(key, { liquid: [this.#nameOf(liquid)] }, about);
    const unless = (test: Expr, key: MessageKey): Refusal => ({ test: not(test), reply: say(key), senseless: true });
    const emptying = (test: (vessel: Place) => Expr): Effect[] =>
      firstOf(vessels.map((vessel): Case => [test(vessel), [fillUp(value(vessel), 0)]]));
    const mustHave = unless(this.isAtHand(liquid, "pour"), "cant.pour_unheld");
    const mustBeDrinkable = unless(value(+liquid.drinkable), "cant.drink_liquid");
    const mustSee = unless(this.isAtHand(liquid, "examine"), "cant.liquid_absent");
    const pouring = emptying((vessel) => this.#pours(vessel, liquid));
    const isSipped = (vessel: Place): Expr =>
      and(
        this.#isOpenTo(vessel, liquid),
        not({ op: "owned", of: value(vessel) }),
        or(this.#noneNamed, same(slot(this.named), value(vessel))),
      );
    const fromSource = and(this.#flows(liquid), this.#noneNamed);
    const looking = liquid.description ? ({ do: "say", text: liquid.description } as const) : say("nothing.liquid");
    const { namesakes } = liquid;
    // Scenery is handed the command. Other things are left to the parser, which can choose between them.
    const yields = namesakes.some((thing) => !thingAt(this.story, thing).traits.scenery);
    const isMeant = and(not(anyOf(namesakes.map(value).map(sees))), this.isAtHand(liquid, "examine"));
    const asThing = (command: string, ...steps: Step[]): Rule =>
      yields ? { ...provided(command, { at, when: isMeant }, ...steps), yields } : provided(command, { at }, ...steps);
    const handling = (verb: string, ...steps: Step[]): Rule[] => [
      ...(yields ? [] : namesakes).map((thing) =>
        provided(`${verb} ${word}`, { at, when: sees(value(thing)) }, handOver(verb, thingAt(this.story, thing).word)),
      ),
      asThing(`${verb} ${word}`, mustSee, ...steps),
    ];
    const isOnlyInHand = and(isEmpty(x), not(this.#flows(liquid)), this.isAtHand(liquid, "pour"));
    return [
      provided(`fill $x with ${word}`, { at, x: vessels, when: isOnlyInHand }, handOver("pour", word, "in", x)),
      provided(
        `fill $x with ${word}`,
        { at, x: vessels },
        ...this.#mustBeOpen(x),
        refuse(not(isEmpty(x)), "cant.fill_again"),
        refuse(not(this.#flows(liquid)), "cant.fill_dry"),
        first("take", x, has(x)),
        fillUp(x, liquid.value),
        succeed(say("done.fill")),
      ),
      provided(`pour ${word}`, { at }, mustHave, ...pouring, succeed(say("done.pour"))),
      provided(
        `pour ${word} on $y`,
        { at },
        mustHave,
        ...mustReach(this.story, y),
        ...pouring,
        succeed(say("done.pour_on")),
      ),
      provided(
        `pour ${word} in $y`,
        { at, y: vessels },
        mustHave,
        ...this.#mustBeOpen(y),
        refuse(not(isEmpty(y)), "cant.fill_again", y),
        ...pouring,
        fillUp(y, liquid.value),
        succeed(say("done.pour_in")),
      ),
      // Rules on pouring over a thing hear of this too, but the reply keeps the player's IN.
      provided(`pour ${word} in $y`, { at }, { do: "handOver", parts: ["pour", word, "on", y], retold: POURED_IN }),
      provided(
        [`pour ${word} onto $y`, `pour ${word} over $y`, `throw ${word} on $y`],
        { at },
        handOver("pour", word, "on", y),
      ),
      provided(`pour ${word} into $y`, { at }, handOver("pour", word, "in", y)),
      provided([`pour ${word} away`, `pour out ${word}`], { at }, handOver("pour", word)),
      provided(
        `drink ${word}`,
        { at },
        unless(or(fromSource, anyOf(vessels.map(isSipped))), "cant.liquid_absent"),
        mustBeDrinkable,
        when(fromSource, [], emptying(isSipped)),
        succeed(say("done.drink")),
      ),
      ...handling("examine", succeed(looking)),
      ...handling("take", say("cant.take_liquid")),
      ...handling("taste", mustBeDrinkable, succeed(say("stock.taste"))),
      ...handling("smell", succeed(say("stock.smell"))),
      ...handling("touch", succeed(say("stock.touch"))),
      asThing(`put ${word} in $y`, handOver("pour", word, "in", y)),
      asThing(`put ${word} on $y`, handOver("pour", word, "on", y)),
    ];
  }

  /** Each hands over to the command about the liquid, which is the one that a story's rules listen for. */
  #aboutVessels(): Rule[] {
    const { liquids, story } = this;
    const vessels = this.#vessels;
    const { at } = liquids[0];
    const byLiquid = (verb: string, ...rest: (string | Expr)[]): Step[] => [
      ...this.#mustBeOpen(x),
      refuse(isEmpty(x), "cant.pour_empty"),
      assign(this.named, x),
      ...firstOf(liquids.map((liquid): Case => [holds(x, liquid), [handOver(verb, liquid.word, ...rest)]])),
      assign(this.named, value(NOWHERE)),
    ];
    const fills = (liquid: Liquid): Effect[] => [handOver("fill", x, "with", liquid.word)];
    const isDrinkable = anyOf(liquids.filter(({ drinkable }) => drinkable).map((liquid) => holds(x, liquid)));
    const flowing = liquids.filter(({ sources }) => sources.length > 0);
    const fillingFrom = ["fill $x from $y", "fill $x with $y"];
    const ofEmptyOnes = (rule: Rule): Rule => ({ ...rule, likely: isEmpty(x) });
    return [
      ofEmptyOnes(
        provided(
          "fill $x",
          {
            at,
            x: vessels,
            offered: and(isEmpty(x), not(is(x, "fixed")), anyOf(flowing.map((each) => this.#flows(each)))),
          },
          ...this.#mustBeOpen(x),
          ...firstOf(
            flowing.map((liquid): Case => [this.#flows(liquid), fills(liquid)]),
            [message("cant.fill_dry")],
          ),
        ),
      ),
      ...flowing.flatMap((liquid) => [
        ofEmptyOnes(provided(fillingFrom, { at, x: vessels, y: liquid.sources }, ...fills(liquid))),
        provided("drink $x", { at, x: liquid.sources }, handOver("drink", liquid.word)),
      ]),
      provided(fillingFrom, { at, x: vessels, y: vessels }, handOver("pour", y, "in", x)),
      provided(
        fillingFrom,
        { at, x: thingsWith(story, "container"), when: not(is(y, "fixed")) },
        handOver("put", y, "in", x),
      ),
      provided(["fill $x", ...fillingFrom], { at }, message("cant.fill")),
      provided("pour $x", { at, x: vessels, offered: has(x) }, ...byLiquid("pour")),
      provided(
        ["pour $x in $y", "pour $x into $y"],
        { at, x: vessels, offered: and(has(x), isAmong(y, vessels), isEmpty(y)) },
        ...byLiquid("pour", "in", y),
      ),
      provided(["pour $x on $y", "pour $x over $y"], { at, x: vessels }, ...byLiquid("pour", "on", y)),
      provided("pour out $x", { at, x: vessels }, handOver("pour", x)),
      provided(["pour $x", "pour $x in $y", "pour $x on $y"], { at }, message("cant.pour")),
      provided("drink $x", { at, x: vessels, offered: isDrinkable }, ...byLiquid("drink")),
    ];
  }
}
