/** Every way to part-fill a few hands, numbered in order of how many cards they hold in all. */
export interface Axis {
  readonly room: readonly number[];
  /** The fillings of `n` cards are those from `starts[n]` up to `starts[n + 1]`. */
  readonly starts: Int32Array;
  readonly hands: readonly Hand[];
}

interface Hand {
  /** How many cards the hand has in each filling. */
  readonly held: Uint8Array;
  /** The filling that one more card makes, or -1 if the hand is full. */
  readonly next: Int32Array;
  /**
   * `next` without the full hands, as pairs that count from their own `starts`. Those that leave
   * fillings of `n` cards are from `firstPair[n]` up to `firstPair[n + 1]`.
   */
  readonly from: Uint16Array;
  readonly to: Uint16Array;
  readonly firstPair: Int32Array;
}

/** About 6 MB of axes. A game asks for the same few again and again. */
const MOST_FILLINGS_KEPT = 120_000;
const kept = new Map<string, Axis>();
let fillingsKept = 0;

export function axisOf(room: readonly number[]): Axis {
  const key = room.join();
  const known = kept.get(key);
  if (known) return known;
  const axis = build(room);
  if (fillingsKept > MOST_FILLINGS_KEPT) {
    kept.clear();
    fillingsKept = 0;
  }
  kept.set(key, axis);
  // Even the smallest axis has the overhead of its arrays.
  fillingsKept += 100 + axis.starts[axis.starts.length - 1];
  return axis;
}

/** A filling's code is its hands' sizes read as the digits of one number. */
function build(room: readonly number[]): Axis {
  const size = room.reduce((product, most) => product * (most + 1), 1);
  const totals = new Uint8Array(size);
  let coded = 1;
  const strides = room.map((most) => {
    const stride = coded;
    for (; coded < stride * (most + 1); coded++) totals[coded] = totals[coded - stride] + 1;
    return stride;
  });

  const starts = new Int32Array(totals[size - 1] + 2);
  for (const total of totals) starts[total + 1]++;
  for (let total = 1; total < starts.length; total++) starts[total] += starts[total - 1];
  const vacant = starts.slice();
  const numbers = new Int32Array(size);
  const codes = new Int32Array(size);
  for (let code = 0; code < size; code++) {
    numbers[code] = vacant[totals[code]]++;
    codes[numbers[code]] = code;
  }

  const hands = room.map((most, index): Hand => {
    const held = new Uint8Array(size);
    const next = new Int32Array(size).fill(-1);
    const from = new Uint16Array(size);
    const to = new Uint16Array(size);
    const firstPair = new Int32Array(starts.length);
    const stride = strides[index];
    let pairs = 0;
    for (let total = 0; total + 1 < starts.length; total++) {
      for (let filling = starts[total]; filling < starts[total + 1]; filling++) {
        held[filling] = ((codes[filling] / stride) | 0) % (most + 1);
        if (held[filling] === most) continue;
        next[filling] = numbers[codes[filling] + stride];
        from[pairs] = filling - starts[total];
        to[pairs++] = next[filling] - starts[total + 1];
      }
      firstPair[total + 1] = pairs;
    }
    return { held, next, from, to, firstPair };
  });
  return { room, starts, hands };
}
