import fc from 'fast-check';

/**
 * Seeded choices, made one at a time. Each request depends on the state that those before it left, so there is
 * nothing to shrink, and a property would not fit.
 */
export class Dice {
  #generate;

  constructor(seed) {
    [this.#generate] = fc.sample(fc.gen(), { seed, numRuns: 1, unbiased: true });
  }

  /** A value of the arbitrary that `builder` gives for these arguments. */
  draw(builder, ...args) {
    return this.#generate(builder, ...args);
  }

  between(min, max) {
    return this.draw(fc.integer, { min, max });
  }

  chance(probability) {
    return this.between(0, 999) < probability * 1000;
  }

  pick(choices) {
    return choices[this.between(0, choices.length - 1)];
  }

  shuffle(items) {
    const left = [...items];
    return items.map(() => left.splice(this.between(0, left.length - 1), 1)[0]);
  }
}
