import type { Place, Room, Story, Thing } from "../../story/form.ts";
import type { Lexicon } from "./lexicon.ts";
import { isMark, splitLine, splitPhrase, type Word } from "./words.ts";

export const NO_MATCH = 0;
const PART_OF_NAME = 1;
const WHOLE_NAME = 2;

interface Name {
  /** The words of the name, less articles and punctuation. */
  whole: string[];
  /** Each of these refers to the thing. */
  words: Set<string>;
  /** Those of `words` that only say whose it is: the "porter" of "porter's cap". */
  owners: Set<string>;
  /** These may be typed too, but name nothing alone: the "pair of" of "a pair of boots". */
  fillers: Set<string>;
  /** A separator with its neighbours, where it belongs to the name: "fish and chips", "mr . up". */
  joints: Set<string>;
}

/** The words by which things and rooms are known. */
export class Names {
  readonly #names: (Name | undefined)[];
  readonly #separators: Set<string>;
  readonly #of: Set<string>;

  constructor(
    private readonly story: Story,
    private readonly lexicon: Lexicon,
  ) {
    this.#names = new Array(story.entities.length);
    const singles = (word: string) => lexicon.spellings(word).flatMap(({ texts }) => (texts.length === 1 ? texts : []));
    this.#separators = new Set([...singles("and"), ...singles("then")]);
    this.#of = new Set(singles("of"));
  }

  /**
   * Those of `places` that the words name. A name typed in full beats the longer names that contain it. An owner's
   * name is enough only `byOwner`, as in the answer to a question.
   */
  find(words: readonly Word[], places: readonly Place[], byOwner = false): Place[] {
    let found: Place[] = [];
    let best = PART_OF_NAME;
    for (const place of places) {
      const match = this.match(words, place, byOwner);
      if (match > best) found = [];
      if (match >= best) {
        best = match;
        found.push(place);
      }
    }
    return found;
  }

  match(words: readonly Word[], place: Place, byOwner = false): number {
    const name = this.#nameOf(place);
    let telling = 0;
    let inOrder = 0;
    let counted = 0;
    for (let at = 0; at < words.length; at++) {
      const { pinned, quoted } = words[at];
      if (pinned) return words.length === 1 && pinned.includes(place) ? WHOLE_NAME : NO_MATCH;
      const text = name.words.has(words[at].text) ? words[at].text : this.#withoutElision(words[at].text);
      if (name.words.has(text)) telling += Number(byOwner || !name.owners.has(text));
      else if (isMark(text) || this.#separators.has(text)) {
        const joint = `${words[at - 1]?.text} ${text} ${words[at + 1]?.text}`;
        if (!quoted && !name.joints.has(joint)) return NO_MATCH;
      } else if (!name.fillers.has(text) && !this.lexicon.isArticle(text)) return NO_MATCH;
      if (text === name.whole[counted]) inOrder++;
      if (text === name.whole[counted] || !this.#isSlight(text)) counted++;
    }
    if (telling === 0) return NO_MATCH;
    return inOrder === counted && counted === name.whole.length ? WHOLE_NAME : PART_OF_NAME;
  }

  /** The words to offer a player: those of the name and aliases, and never the id. */
  offered(place: Place): string[] {
    const entity = this.story.entities[place] as Room | Thing;
    const { words } = this.#nameOf(place);
    return [entity.name, ...(entity.kind === "thing" ? entity.aliases : [])]
      .flatMap(splitLine)
      .filter(({ text }) => words.has(text))
      .map(({ typed }) => typed.toLowerCase());
  }

  #isSlight(text: string): boolean {
    return isMark(text) || this.lexicon.isArticle(text);
  }

  /** "l'epee" is an article and a word. */
  #withoutElision(text: string): string {
    const at = text.indexOf("'");
    return at > 0 && this.lexicon.isArticle(text.slice(0, at)) ? text.slice(at + 1) : text;
  }

  #nameOf(place: Place): Name {
    this.#names[place] ??= this.#learn(this.story.entities[place] as Room | Thing);
    return this.#names[place];
  }

  #learn(entity: Room | Thing): Name {
    const synonymsOf = (word: string) => this.lexicon.synonyms.get(word) ?? [];
    const thing = entity.kind === "thing" ? entity : undefined;
    const written = thing ? [thing.name, ...thing.aliases, ...synonymsOf(thing.word)] : [entity.name];
    const phrases = written.map(splitPhrase);
    phrases.push(...phrases.flat().flatMap(synonymsOf).map(splitPhrase));

    const words = new Set(thing?.generated ? [] : splitPhrase(entity.id));
    const fillers = new Set(thing ? [thing.a, thing.the].flatMap(splitPhrase) : []);
    const possessors: string[] = [];
    const joints = new Set<string>();
    for (const texts of phrases) {
      const isFiller = (text: string) => this.#isSlight(text) || this.#separators.has(text) || this.#of.has(text);
      const allFillers = texts.every(isFiller);
      texts.forEach((text, at) => {
        joints.add(`${texts[at - 1]} ${text} ${texts[at + 1]}`);
        if (isFiller(text) && !allFillers) fillers.add(text);
        else {
          const isOwner = thing !== undefined && text.endsWith("'s") && at < texts.length - 1;
          const parts = text.split(/-|'s$/).filter((part) => part !== "");
          words.add(text);
          if (isOwner) possessors.push(...parts);
          else for (const part of parts) words.add(part);
        }
      });
    }
    // The "a" of "vitamin A" tells it from vitamin B, though the "the" of "The Times" tells nothing.
    const whole = phrases[0].filter(
      (text, at, all) => !isMark(text) && (at === all.length - 1 || !this.lexicon.isArticle(text)),
    );
    if (whole.length > 0) words.add(whole[whole.length - 1]);
    const owners = new Set(possessors.filter((word) => !words.has(word)));
    return { whole, words: new Set([...words, ...owners]), owners, fillers, joints };
  }
}
