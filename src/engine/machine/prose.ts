import { append } from "../../core/collections.ts";
import { MARKS, mediaMark, styledByLine, unstyled } from "../../core/styled.ts";
import { capitalise } from "../../core/words.ts";
import { thingAt } from "../../story/entities.ts";
import { type Case, NOWHERE, type Place, type Text, type TextPart, type Thing } from "../../story/form.ts";
import { languageOf } from "../../story/language/index.ts";
import type { Language } from "../../story/language/language.ts";
import type { MessageKey } from "../../story/library/messages/index.ts";
import { evaluate } from "./evaluate.ts";
import type { Caught, Scope } from "./scope.ts";
import { secretText } from "./typed.ts";
import { Variety } from "./variety.ts";
import type { World } from "./world.ts";

export interface About {
  x?: Place;
  y?: Place;
  given?: Record<string, string>;
}

/** What is said of a thing in a list, given its name. */
type ItemOf = (thing: Place, name: string) => string;

const SENTENCE_START = /(?:^|\n|[.!?]["”']?\s)\s*["“'¡¿]?$/;

const isOptional = (part: TextPart): boolean =>
  typeof part !== "string" && (part.show === "if" || part.show === "varied");

/** "den Schlüssel", in a language that has such cases. */
export function inCase(thing: Thing, article: "a" | "the", form: Case | "nominative" = "nominative"): string {
  return (form === "nominative" ? undefined : thing.forms?.[`${article} ${form}`]) ?? thing[article];
}

/** Turns texts and messages into words. */
export class Prose {
  readonly variety: Variety;
  /** While set, texts come with their marks. */
  isStyled = false;
  /** Within a varied text, where a secret is not noted as shown: a proof could not count on it. */
  #isVarying = false;

  readonly #language: Language;

  constructor(private readonly world: World) {
    this.#language = languageOf(world.story);
    this.variety = new Variety(world.story);
  }

  text(text: Text, scope: Scope): string {
    return this.cased(this.#whole(text, scope));
  }

  message(key: MessageKey, { x = NOWHERE, y = NOWHERE, given }: About = {}): string {
    const { text, replaced } = this.world.story.messages[key];
    const scope = { captures: [x, y], given };
    if (!replaced) return this.text(text, scope);
    // The author's own words keep their case, while the names among them follow `uppercase`.
    return this.#whole(text, scope, this.world.story.uppercase);
  }

  cased(words: string): string {
    return this.world.story.uppercase ? words.toUpperCase() : words;
  }

  /** "a bell, a book and a candle" */
  list(items: readonly string[]): string {
    if (items.length === 0) return this.message("list.empty");
    if (items.length === 1) return items[0];
    return items.slice(0, -1).join(this.message("list.comma")) + this.message("list.and") + items.at(-1);
  }

  /** Things of which no more is said than their one name are counted: "three pebbles". `key` is the message that it is for. */
  listThings(things: readonly Place[], key: MessageKey, itemOf?: ItemOf): string {
    // A pack's messages have their list as an object. A story's own have it as the story wrote it.
    return this.#listOf(things, this.world.story.messages[key].replaced ? undefined : "accusative", itemOf);
  }

  #listOf(things: readonly Place[], form?: Case, itemOf?: ItemOf): string {
    const { story } = this.world;
    const nameOf = (thing: Place) => inCase(thingAt(story, thing), "a", form);
    if (things.length === 1) return itemOf?.(things[0], nameOf(things[0])) ?? nameOf(things[0]);
    const lots = new Map<string | Place, Place[]>();
    const items = new Map<Place, string>();
    for (const thing of things) {
      const a = nameOf(thing);
      items.set(thing, itemOf?.(thing, a) ?? a);
      append(lots, items.get(thing) === a && story.parser !== "literal" ? a : thing, thing);
    }
    return this.list(
      [...lots.values()].map((lot) => (lot.length > 1 ? this.several(lot) : (items.get(lot[0]) as string))),
    );
  }

  several(alike: readonly Place[]): string {
    const { story } = this.world;
    const [x] = alike;
    return this.message("list.several", {
      x,
      given: this.#language.several(alike.length, thingAt(story, x)),
    });
  }

  /** What is directly in a place, but for scenery and doors. */
  listed(place: Place): Place[] {
    return this.world.contents(place).filter((thing) => {
      const { scenery, door } = thingAt(this.world.story, thing).traits;
      return !scenery && !door;
    });
  }

  #whole(text: Text, scope: Scope, upperNames = false): string {
    const words = this.#render(text, scope, undefined, upperNames);
    return this.isStyled && words !== unstyled(words) ? styledByLine(words) : words;
  }

  /** `before` is what has been said so far, if the text is a part of another. */
  #render(text: Text, scope: Scope, before: string | undefined, upperNames: boolean): string {
    let words = before ?? "";
    let isBlank = false;
    for (const part of text) {
      // The space that led up to a part which showed nothing would be left dangling.
      if (isBlank && typeof part === "string" && /^[ \n]/.test(part)) words = words.slice(0, -1);
      const { length } = words;
      if (typeof part === "string") words += part;
      else if (part.show === "mark") words += this.isStyled ? MARKS[part.mark] : "";
      else if (part.show === "media") words += this.isStyled ? mediaMark(part.key) : "";
      else if (part.show === "if") {
        words = this.#render(
          evaluate(this.world, part.when, scope) ? part.then : part.otherwise,
          scope,
          words,
          upperNames,
        );
      } else if (part.show === "varied") {
        const wasVarying = this.#isVarying;
        this.#isVarying = true;
        words = this.#render(this.variety.next(part), scope, words, upperNames);
        this.#isVarying = wasVarying;
      } else {
        const shown = this.#show(part, scope);
        const isName = part.show === "the" || part.show === "a" || part.show === "list";
        if (upperNames) words += shown.toUpperCase();
        else if (isName && this.#isAtSentenceStart(words)) words += capitalise(shown);
        else words = part.show === "typed" ? words + shown : this.#language.joined(words, shown);
      }
      isBlank = isOptional(part) && words.length === length && words.endsWith(" ");
    }
    return isBlank && before === undefined ? words.slice(0, -1) : words;
  }

  #isAtSentenceStart(words: string): boolean {
    return SENTENCE_START.test((this.isStyled ? unstyled(words.slice(-64)) : words).slice(-8));
  }

  /** `x_o` is the pack's ending `o` as it agrees with `x`. */
  #agreeing(name: string, { captures }: Scope): string {
    const { story } = this.world;
    const thing = story.entities[captures[name.startsWith("x") ? 0 : 1] as Place];
    const agreement = story.speech?.agreements[name.slice(2)];
    if (!agreement || thing?.kind !== "thing") return "";
    return agreement[thing.traits.plural ? "many" : "one"][thing.gender ?? "n"];
  }

  #show(part: Exclude<TextPart, string | { show: "if" | "varied" | "mark" | "media" }>, scope: Scope): string {
    if (part.show === "given") return scope.given?.[part.name] ?? this.#agreeing(part.name, scope);
    if (part.show === "typed") return (scope.captures[part.capture] as Caught).typed.join(" ");
    if ("secret" in part) {
      const secret = this.world.story.secrets[part.secret];
      if (!this.#isVarying) this.world.set(secret.shown, 1);
      const text = secretText(secret, this.world.values);
      return part.show === "secret" ? text : [...new Set(text)].sort().join(", ");
    }
    const value = evaluate(this.world, part.of, scope);
    if (part.show === "number") return String(value);
    if (part.show === "flag") return String(value !== 0);
    if (part.show === "choice") return part.values[value];
    if (part.show === "list") return this.#listOf(this.listed(value), "case" in part ? part.case : undefined);
    const entity = this.world.story.entities[value];
    if (entity.kind === "marker") return entity.id;
    if (entity.kind !== "thing" || part.show === "place") return entity.name;
    return inCase(entity, part.show, "case" in part ? part.case : undefined);
  }
}
