import { NO_SCOPE, type Scope } from "../../engine/machine/scope.ts";
import { roomAt, thingAt } from "../../story/entities.ts";
import { type Effect, HERE, type Place, type Story, type Text } from "../../story/form.ts";
import { hideoutsOf, isShutInside } from "../../story/library/reach.ts";
import { branch, changed, type Flow, goOn, inTurn, type Writer } from "./flow.ts";
import type { TermGrounder } from "./ground-terms.ts";
import type { Origin, Term } from "./task.ts";
import { all, any, constant, equal, isValue, not, variable, YES } from "./terms.ts";

const TELLING: Origin = { at: null, isTimed: false };

/** A secret in a varied text is left out: it may never come up, so play does not note it as shown either. */
export const hasSecret = (text: Text | null): boolean =>
  (text ?? []).some(
    (part) =>
      typeof part !== "string" &&
      (part.show === "if" ? hasSecret(part.then) || hasSecret(part.otherwise) : "secret" in part),
  );

/** Texts matter to the task in one way: a text with a secret in it sets the flag that says that it was shown. */
export class ClueGrounder {
  readonly #roomsWithClues: Place[];
  readonly #listedWithClues: Place[];
  readonly #darkness: Text;

  constructor(
    private readonly story: Story,
    private readonly terms: TermGrounder,
  ) {
    this.#roomsWithClues = terms.rooms.filter((place) => {
      const { heading, description } = roomAt(story, place);
      return hasSecret([...heading, ...description]);
    });
    this.#listedWithClues = terms.things.filter((thing) => hasSecret(thingAt(story, thing).listing));
    this.#darkness = story.messages["room.dark"].text;
  }

  get areInRooms(): boolean {
    return this.#roomsWithClues.length + this.#listedWithClues.length > 0 || hasSecret(this.#darkness);
  }

  inText(text: Text | null, scope: Scope): Writer {
    if (this.story.secrets.length === 0 || !hasSecret(text)) return goOn;
    const writers = (text ?? []).map((part): Writer => {
      if (typeof part === "string") return goOn;
      if (part.show === "if") {
        const [then, otherwise] = [part.then, part.otherwise].map((side) => this.inText(side, scope));
        return (flow) => branch(flow, this.terms.ground(part.when, scope, flow), then, otherwise);
      }
      return (flow) => {
        if ("secret" in part) {
          flow.out.push({ do: "set", slot: this.story.secrets[part.secret].shown, value: YES, origin: TELLING });
        }
        return [flow];
      };
    });
    return (flow) => inTurn(flow, writers);
  }

  inRoom(flow: Flow): Flow[] {
    const { story } = this;
    const here = flow.room === null ? variable(HERE) : constant(flow.room);
    const descriptions = this.#roomsWithClues.map((place) => {
      const { heading, description } = roomAt(story, place);
      return this.#inLight(equal(here, constant(place)), [...heading, ...description]);
    });
    const listings = this.#listedWithClues.map((thing) =>
      this.#inLight(this.terms.isIn(thing, here, flow), thingAt(story, thing).listing),
    );
    const parts = [...descriptions, ...listings];
    const hidden = hideoutsOf(story).map((seat) => this.terms.ground(isShutInside(story, seat), NO_SCOPE, flow));
    const inView: Writer = (at) => branch(at, any(hidden), goOn, (out) => inTurn(out, parts));
    const inDark: Writer = (at) => branch(at, { op: "dark", room: null }, this.inText(this.#darkness, NO_SCOPE));
    return inTurn(changed(flow, { moved: false }), [
      ...(parts.length > 0 ? [inView] : []),
      ...(hasSecret(this.#darkness) ? [inDark] : []),
    ]);
  }

  inShow(effect: Effect & { do: "show" }, scope: Scope): Writer {
    const { story } = this;
    if (story.secrets.length === 0) return goOn;
    return (flow) => {
      if (effect.what === "room") return this.inRoom(flow);
      if (effect.what === "view") {
        const views = this.terms.rooms.flatMap((room) =>
          roomAt(story, room)
            .views.filter(({ direction, text }) => direction === effect.direction && hasSecret(text))
            .map(({ text }) => this.#inLight(isValue(HERE, room), text)),
        );
        return inTurn(flow, views);
      }
      const thing = effect.what === "description" ? this.terms.ground(effect.of, scope, flow) : undefined;
      return thing?.op === "value" ? this.inText(thingAt(story, thing.value).description, NO_SCOPE)(flow) : [flow];
    };
  }

  #inLight(when: Term, text: Text | null): Writer {
    return (flow) => branch(flow, all([when, not({ op: "dark", room: null })]), this.inText(text, NO_SCOPE));
  }
}
