/** A chooser that gives every run of draws in turn: play, call `next`, and play again while it is true. */
export class Draws {
  #made = [];
  #at = 0;

  choose(weights) {
    this.#made[this.#at] ??= { index: 0, among: weights.length };
    return this.#made[this.#at++].index;
  }

  next() {
    const made = this.#made;
    while (made.length > 0 && ++made.at(-1).index === made.at(-1).among) made.pop();
    this.#at = 0;
    return made.length > 0;
  }
}
