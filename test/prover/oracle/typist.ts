import { EndlessChain, MAX_CHAIN } from "../../../src/engine/machine/turn.ts";
import { StoryGame } from "../../../src/engine/story-game.ts";
import { Draws } from "./draws.ts";

/** Rules that draw lots and run each other can give one turn more outcomes than could ever be tried. */
const MAX_OUTCOMES = 200;

export class TooLarge extends Error {}

/** Types lines into a real game, from any state and with every draw. */
export class Typist {
  hasMetEndlessChain = false;
  /** The things that were in sight at some moment within a turn. */
  glimpsed = new Set();
  #isInTurn = false;
  #game;
  #toBlank;
  #toSeat;
  #draws = new Draws();
  #sites = [];
  #playsLeft;

  constructor(story, maxPlays = Number.POSITIVE_INFINITY) {
    this.#playsLeft = maxPlays;
    this.#game = new StoryGame(story);
    this.#toBlank = this.#game.checkpoint();
    this.machine = this.#game.machine;
    this.machine.narrator.silent = true;
    this.machine.onMark = (site) => this.#sites.push(site);
    this.#watchForEndlessChains();
    this.#watchForGlimpses();
  }

  /** Calls `note` with the sites reached, while the machine is in each opening. */
  open(note) {
    this.sitAt(undefined);
    this.#withEveryDraw(() => this.machine.start(), note);
  }

  sitAt(values) {
    this.#toBlank();
    this.machine.load(values, "playing", 0);
    this.#toSeat = this.#game.checkpoint();
  }

  /** Calls `note` with the sites reached, while the machine is in each state that the line can lead to. */
  type(line, note) {
    this.#withEveryDraw(() => this.#game.command(line), note);
  }

  #withEveryDraw(play, note) {
    let count = 0;
    do {
      if (++count > MAX_OUTCOMES || --this.#playsLeft < 0) throw new TooLarge();
      this.machine.chooser = this.#draws;
      this.#sites = [];
      play();
      note(this.#sites);
      this.#toSeat();
    } while (this.#draws.next());
  }

  /** The game takes such a turn back and only says so in words. */
  #watchForEndlessChains() {
    const perform = this.machine.perform.bind(this.machine);
    this.machine.perform = (command) => {
      try {
        this.#isInTurn = true;
        return perform(command);
      } catch (error) {
        this.hasMetEndlessChain ||= error instanceof EndlessChain;
        this.#playsLeft -= MAX_CHAIN;
        this.#sites = [];
        throw error;
      } finally {
        this.#isInTurn = false;
      }
    };
  }

  #watchForGlimpses() {
    const { world } = this.machine;
    const set = world.set.bind(world);
    world.set = (slot, value) => {
      set(slot, value);
      for (const thing of this.#isInTurn ? world.inSight() : []) this.glimpsed.add(thing);
    };
  }
}
