import { idleSlots, keyIgnoring, slotsOfTimers } from "./slots.ts";
import { TooLarge, Typist } from "./typist.ts";

/** On average. It bounds the work on a story with few states, but many lines or draws in each. */
const PLAYS_PER_STATE = 100;

/** Every state that typing can reach, breadth first, and which of them can still win. */
export class StateGraph {
  /** Those in which the game goes on, as `{ values, depth, cameBy, moves, canWin }`. A move is `{ line, from, to }`. */
  states = [];
  reached = { sites: new Set(), places: new Set() };
  /** Null if nothing wins. */
  bestScore = null;
  #byKey = new Map();
  #story;
  #typist;
  #keyOf;
  #maxStates;
  #fuel;

  /** The timers in `stopped` stand still, and the slots in `fuel` never go down. */
  constructor(story, { phrasebook, maxStates, stopped = [], fuel = [] }) {
    this.#story = story;
    const timers = story.timers.filter((timer) => !stopped.includes(timer));
    this.#typist = new Typist({ ...story, timers }, maxStates * PLAYS_PER_STATE);
    this.#keyOf = keyIgnoring(story, [...idleSlots(story), ...slotsOfTimers(stopped)]);
    this.#maxStates = maxStates;
    this.#fuel = fuel;
    this.#typist.open((sites) => this.#note(sites));
    for (let index = 0; index < this.states.length; index++) {
      // The earlier states have yet to hear the lines that were found to matter.
      if (this.#expand(this.states[index], phrasebook)) index = -1;
    }
    for (const thing of this.#typist.glimpsed) this.reached.places.add(thing);
    this.#spreadWins();
  }

  get hasEndlessChain() {
    return this.#typist.hasMetEndlessChain;
  }

  /** Undefined for a state that was not reached. */
  find(values) {
    return this.#byKey.get(this.#keyOf(values));
  }

  /** Says whether an unlikely line did something that no likely one does. */
  #expand(state, phrasebook) {
    const typist = this.#typist;
    const { world } = typist.machine;
    typist.sitAt(state.values);
    const { moment } = world;
    state.moves = [];
    const results = new Set([state]);
    const type = (line) => {
      const known = results.size;
      typist.type(line, (sites) => {
        if (sites.length === 0 && world.moment === moment && typist.machine.status === "playing") return;
        results.add(this.#note(sites, state, line));
        for (const site of sites) results.add(site);
      });
      return results.size > known;
    };
    for (const { text } of phrasebook.likelyIn(world)) type(text);
    const surprises = phrasebook.untriedIn(world).filter(({ text }) => type(text));
    for (const { form } of surprises) phrasebook.promote(form);
    return surprises.length > 0;
  }

  /** Records what the machine has come to, and returns that state or ending. */
  #note(sites, from, line) {
    const { world, status, turns } = this.#typist.machine;
    for (const site of sites) this.reached.sites.add(site);
    for (const slot of from ? this.#fuel : []) world.set(slot, Math.max(world.values[slot], from.values[slot]));
    const known = status === "playing" ? this.find(world.values) : undefined;
    // Only a rule can take the player through a room without stopping there.
    if (!known || sites.length > 0) this.#lookAround(world);
    if (status === "won") this.bestScore = Math.max(this.bestScore ?? world.score, world.score);
    if (status === "won" && from) from.canWin = true;
    if (status !== "playing") return `${status} with ${world.score}`;
    const move = from && { line, from, tookTurn: turns > 0 };
    const to = known ?? this.#add(world.values.slice(), move);
    if (move) from.moves.push(Object.assign(move, { to }));
    return to;
  }

  #add(values, cameBy) {
    if (this.states.length === this.#maxStates) throw new TooLarge();
    const state = { values, depth: cameBy ? cameBy.from.depth + 1 : 0, cameBy, moves: [], canWin: false };
    this.states.push(state);
    this.#byKey.set(this.#keyOf(values), state);
    return state;
  }

  #lookAround(world) {
    for (const thing of world.inSight()) this.reached.places.add(thing);
    for (const [place, { kind, visited }] of this.#story.entities.entries()) {
      if (kind === "room" && world.values[visited]) this.reached.places.add(place);
    }
  }

  #spreadWins() {
    const sources = new Map(this.states.map((state) => [state, []]));
    for (const { moves } of this.states) for (const { from, to } of moves) sources.get(to).push(from);
    const winners = new Set(this.states.filter(({ canWin }) => canWin));
    for (const winner of winners) {
      winner.canWin = true;
      for (const source of sources.get(winner)) winners.add(source);
    }
  }
}

/** The lines that lead to a state. */
export const routeTo = ({ cameBy }) => (cameBy ? [...routeTo(cameBy.from), cameBy.line] : []);
