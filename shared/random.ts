export interface Random {
  /** A whole number from 0 up to, but not including, `bound`, each equally likely. */
  below(bound: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
}

const WORD = 2 ** 32;

/** Builds a `Random` on a source of uniform 32-bit words. */
export function randomFrom(nextWord: () => number): Random {
  return {
    below(bound) {
      // Words past the last whole multiple of the bound would favour the small numbers.
      const limit = WORD - (WORD % bound);
      let word = nextWord();
      while (word >= limit) word = nextWord();
      return word % bound;
    },
    fraction: () => nextWord() / WORD,
  };
}

/** A quick, repeatable generator (splitmix32) for tests and simulations. It keeps no secret. */
export function seededRandom(seed: number): Random {
  let state = scramble(seed ^ 0x5bd1e995);
  return randomFrom(() => {
    state = (state + 0x9e3779b9) | 0;
    return scramble(state);
  });
}

function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return (mixed ^ (mixed >>> 15)) >>> 0;
}

export function pick<T>(items: readonly T[], random: Random): T {
  if (items.length === 0) throw new RangeError("There is nothing to pick from.");
  return items[random.below(items.length)];
}

/** A Fisher–Yates shuffle of a copy. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const copy = [...items];
  for (let last = copy.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [copy[last], copy[other]] = [copy[other], copy[last]];
  }
  return copy;
}
