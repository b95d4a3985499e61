import { freshSeed } from "../../core/chance.ts";
import type { Game, GameIdentity, Json, Outcome, Reply } from "../../core/game.ts";
import { counted, list, paragraphs } from "../../core/words.ts";
import { type Answer, commandsIn, completions, performLine, refuse, sideOfMove, vocabulary } from "../grid/commands.ts";
import { SIDES, type Side } from "../grid/grid.ts";
import { roomId } from "../grid/words.ts";
import { type Adventurer, cleanName, faultOfName } from "./adventurer.ts";
import type { Dungeon } from "./dungeon.ts";
import { Quest } from "./quest.ts";
import { type DungeonOptions, difficultyOf, settingsFrom } from "./settings.ts";
import { readQuest, writeQuest } from "./snapshot.ts";
import * as text from "./text.ts";
import { type DungeonView, viewOf } from "./view.ts";

const drinking = (kind: string): string[] =>
  ["", "use ", "drink "].flatMap((verb) => [verb + kind, `${verb}${kind} potion`]);

const VERBS = vocabulary({
  heal: ["heal", "h", ...drinking("healing")],
  vision: ["v", ...drinking("vision")],
  drink: ["drink", "use", "drink potion", "use potion"],
  map: ["map", "m"],
  status: ["status", "i", "inventory", "score"],
  look: ["look", "l", "look around", "where am i"],
  reveal: ["reveal"],
});

const TAKING = /^(take|get|grab|pick up)\b/;
const OVER = "This adventure is over. RESTART begins another.";

/**
 * The dungeon game, a command at a time. Restoring a save brings back its size and chances too.
 *
 * The hidden option is `reveal`: it prints the whole dungeon and leaves the run unranked.
 */
export class DungeonAdventure implements Game<DungeonView> {
  readonly #givenName?: string;
  #quest: Quest;
  #askingName: boolean;

  /** Without a `name` it asks for one. Throws a RangeError, worded for the player, at options out of range. */
  constructor({ seed = freshSeed(), name, ...options }: DungeonOptions & { seed?: number; name?: string } = {}) {
    this.#givenName = name;
    this.#quest = Quest.begin(settingsFrom(options), seed, name);
    this.#askingName = name === undefined;
  }

  get identity(): GameIdentity {
    return { key: "dungeon", title: "Dungeon Adventure", difficulty: difficultyOf(this.#quest.settings) };
  }

  get seed(): number {
    return this.#quest.seed;
  }

  get ranked(): boolean {
    return !this.#quest.revealed && this.identity.difficulty !== "custom";
  }

  get dungeon(): Dungeon {
    return this.#quest.dungeon;
  }

  get adventurer(): Adventurer {
    return this.#quest.adventurer;
  }

  start(seed = this.seed): string {
    this.#quest = Quest.begin(this.#quest.settings, seed, this.#givenName);
    this.#askingName = this.#givenName === undefined;
    return paragraphs(text.introduction(this.#quest), this.#askingName ? text.ASK_NAME : this.#welcome());
  }

  command(line: string): Outcome {
    // A name takes the whole line, since it may hold commas and full stops.
    const naming = /^\s*name(?:\s|$)/i.exec(line);
    if (naming) return this.#name(line.slice(naming[0].length));
    if (this.#askingName && !isCommands(line)) return this.#name(line);
    return performLine(line, (phrase) => this.#perform(phrase));
  }

  reply(said: string): Reply {
    const { status, score, turns, position, room, adventurer, dungeon } = this.#quest;
    const actions = [...room.doors.map((side) => `go ${side}`), ...text.potionOptions(this.#quest), "map", "status"];
    return {
      text: said,
      status,
      score,
      turns,
      room: roomId(dungeon.grid.pointOf(position)),
      inventory: [
        ...adventurer.pillars.map((pillar) => pillar.toLowerCase()),
        ...Array<string>(adventurer.healingPotions).fill("healing-potion"),
        ...Array<string>(adventurer.visionPotions).fill("vision-potion"),
      ],
      actions: status === "playing" ? actions : [],
    };
  }

  describe(): string {
    return this.#askingName ? text.ASK_NAME : this.#look();
  }

  view(): DungeonView {
    return viewOf(this.#quest, this.#askingName);
  }

  snapshot(): Json {
    return writeQuest(this.#quest, this.#askingName);
  }

  restore(snapshot: unknown): void {
    const { quest, askingName } = readQuest(snapshot);
    this.#quest = quest;
    this.#askingName = askingName;
  }

  help(): string {
    return text.HELP;
  }

  complete(line: string): string[] {
    const moves = SIDES.flatMap((side) => [side, `go ${side}`]);
    return completions(line, [...moves, "heal", "vision", "map", "status", "look", "name"]);
  }

  /** The adventurer and the room that they are in. */
  toString(): string {
    return paragraphs(String(this.adventurer), String(this.#quest.room));
  }

  #name(typed: string): Outcome {
    const name = cleanName(typed);
    const fault = faultOfName(name);
    if (fault) return { text: paragraphs(fault, this.#askingName && text.ASK_NAME), changed: false };
    if (name) this.adventurer.name = name;
    const said = this.#askingName ? this.#welcome() : `You are called ${this.adventurer.name}.`;
    this.#askingName = false;
    return { text: said, changed: true };
  }

  #welcome(): string {
    return `Good luck, ${this.adventurer.name}! ${this.#look()}`;
  }

  #look(): string {
    return paragraphs(this.#quest.status === "playing" && text.whereabouts(this.#quest), text.situation(this.#quest));
  }

  #perform(phrase: string): Answer | undefined {
    const side = sideOfMove(phrase);
    const verb = VERBS.get(phrase);
    if (!side && !verb) return TAKING.test(phrase) ? refuse("You pick things up as you come to them.") : undefined;
    // A player who sets off at once keeps the default name.
    this.#askingName = false;
    const quest = this.#quest;
    const playing = quest.status === "playing";

    if (verb === "look") return { text: this.#look() };
    if (verb === "status") return { text: `${this.adventurer}\nScore: ${quest.score}` };
    if (verb === "map" || verb === "reveal") {
      if (!playing) return { text: text.wholeDungeon(quest) };
      return verb === "map" ? { text: text.map(quest) } : this.#reveal();
    }
    if (!playing) return refuse(OVER);
    if (side) return this.#move(side);
    if (verb === "drink") return refuse("Which potion? Type HEAL or VISION.");
    return verb === "heal" ? this.#heal() : this.#useVision();
  }

  #move(side: Side): Answer {
    const arrival = this.#quest.move(side);
    if (!arrival) return refuse(`There is no door to the ${side}. You can go ${list(this.#quest.room.doors, "or")}.`);
    return this.#turn(text.arrival(this.#quest, side, arrival));
  }

  #heal(): Answer {
    const gained = this.#quest.heal();
    if (gained > 0) return this.#turn(`You drink a healing potion and gain ${counted(gained, "hit point")}.`);
    return refuse(
      this.adventurer.healingPotions > 0 ? "You are unhurt, so you keep it." : "You have no healing potion.",
    );
  }

  #useVision(): Answer {
    return this.#quest.useVision() ? this.#turn(text.vision(this.#quest)) : refuse("You have no vision potion.");
  }

  #reveal(): Answer {
    this.#quest.revealed = true;
    const warning = `${text.whereabouts(this.#quest)} Having seen it all, this run is unranked.`;
    return { text: paragraphs(text.wholeDungeon(this.#quest), warning), changed: true };
  }

  #turn(event: string): Answer {
    return { text: paragraphs(event, text.situation(this.#quest)), changed: true };
  }
}

/** Tells "n, e" and "restore castle" from the names "N. Drake" and "Map Maker". */
function isCommands(line: string): boolean {
  const commands = [...commandsIn(line)];
  const takesArgument = ["save", "restore", "transcript"];
  return (
    commands.length > 0 &&
    commands.every(
      ({ phrase, meta }) =>
        sideOfMove(phrase) || VERBS.has(phrase) || (meta && (!meta.argument || takesArgument.includes(meta.name))),
    )
  );
}
