// Seeded draws. Every case has a generator of its own, so any one can be run again alone.

export class Draw {
  #state;

  constructor(seed, index) {
    this.#state = Math.imul(seed, 0x9e3779b1) ^ Math.imul(index + 1, 0x85ebca6b);
  }

  /** Mulberry32. */
  uniform() {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let t = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  }

  chance = (share) => this.uniform() < share;
  below = (count) => Math.floor(this.uniform() * count);
  between = (lower, upper) => lower + (upper - lower) * this.uniform();
  pick = (values) => values[this.below(values.length)];
  sign = () => this.pick([-1, 1]);
  list = (length, make) => Array.from({ length }, (_, i) => make(i));

  /** Even in the logarithm, and often at an end. */
  size = (lower, upper) => (this.chance(0.3) ? this.pick([lower, upper]) : lower * (upper / lower) ** this.uniform());

  /** An object with some of these fields. */
  some(makers, share = 0.3) {
    const chosen = Object.entries(makers).filter(() => this.chance(share));
    return Object.fromEntries(chosen.map(([key, make]) => [key, make()]));
  }
}
