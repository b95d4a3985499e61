import { linesOf } from "./lines.ts";

/**
 * Which lines to type in a state. The likely ones are typed in every state. Each of the rest is typed once in each
 * room, for each way of holding its things, and if it then does something of its own, its whole form becomes likely.
 */
export class Phrasebook {
  #likely;
  #unlikely;
  #scenes = new Set();
  #tried = new Set();

  constructor(story, typesEveryLine) {
    const lines = linesOf(story);
    this.#likely = lines.filter(({ isLikely }) => isLikely || typesEveryLine);
    this.#unlikely = lines.filter(({ isLikely }) => !isLikely && !typesEveryLine);
  }

  likelyIn(world) {
    return inSight(this.#likely, world);
  }

  untriedIn(world) {
    const setting = (things) => `${world.here}/${things.map((thing) => (world.has(thing) ? -thing : thing))}`;
    if (!isNew(this.#scenes, setting(world.inSight()))) return [];
    return inSight(this.#unlikely, world).filter(({ text, things }) => isNew(this.#tried, text + setting(things)));
  }

  promote(form) {
    this.#likely.push(...this.#unlikely.filter((line) => line.form === form));
    this.#unlikely = this.#unlikely.filter((line) => line.form !== form);
  }
}

function inSight(lines, world) {
  const seen = world.inSight();
  return lines.filter(({ things }) => things.every((thing) => seen.includes(thing)));
}

const isNew = (set, key) => set.size < set.add(key).size;
