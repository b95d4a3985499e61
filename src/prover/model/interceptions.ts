import { append } from "../../core/collections.ts";
import { rulebookOf } from "../../engine/machine/rulebook.ts";
import { thingAt } from "../../story/entities.ts";
import { type Effect, HERE, type Place, type Rule, type Slot, type Story } from "../../story/form.ts";
import { effectsOfRule, ownedRules } from "../../story/walk.ts";
import type { Move } from "../moves.ts";
import { showsSecret } from "./reveals.ts";

const HANDLING = ["take", "drop", "remove", "open"];

/** Where a story's own rules have a say in taking, dropping, removing or opening a thing. */
export class Interceptions {
  /** By verb and thing. A null room stands for all. */
  readonly #rules = new Map<string, { room: Place | null; rule: Rule }[]>();

  /** `matters` is asked afresh each time, as more and more variables may. */
  constructor(
    private readonly story: Story,
    storyMoves: readonly Move[],
    private readonly matters: (slot: Slot) => boolean,
  ) {
    const owners = new Map([...ownedRules(story)].map(({ rule, owner }) => [rule, owner]));
    for (const { command, room } of storyMoves.filter((move) => HANDLING.includes(move.command.words[0]))) {
      for (const { rule, isAny } of rulebookOf(story).matches(command, room ?? story.variables[HERE].start, true)) {
        const owner = owners.get(rule);
        if (owner === undefined || isAny) continue;
        const isLocal = owner !== null && story.entities[owner].kind === "room";
        append(this.#rules, command.words.slice(0, 2).join(" "), { room: isLocal ? owner : null, rule });
      }
    }
  }

  roomsFor(verb: string, thing: Place): Set<Place | null> {
    const rules = this.#rules.get(`${verb} ${thingAt(this.story, thing).word}`) ?? [];
    return new Set(rules.filter(({ rule }) => !this.#onlyRemarks(rule)).map(({ room }) => room));
  }

  /** It comes after the action, and changes nothing that matters. */
  #onlyRemarks(rule: Rule): boolean {
    const isRemark = (effect: Effect): boolean => {
      if (effect.do === "set") return !this.matters(effect.slot);
      return effect.do === "say" ? !showsSecret(effect.text) : ["mark", "if", "random"].includes(effect.do);
    };
    return rule.trigger === "after" && [...effectsOfRule(rule)].every(isRemark);
  }
}
