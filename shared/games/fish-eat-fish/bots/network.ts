import { leaders, type Seat } from "../../../game.ts";
import { FEATURE_COUNT, featuresOf } from "./features.ts";
import { type Position, scoreOf } from "./position.ts";

/** Each seat's chance of winning. */
export type Chances = readonly number[];

/**
 * The weights of a network with one hidden layer, which rates a seat from its own features and the
 * mean of its rivals'. Each feature has a row: `UNITS` weights as one's own, then `UNITS` as a
 * rival's. The weights from the units to the rating come last.
 */
export type Network = Float64Array;

export const UNITS = 24;
export const ROW = 2 * UNITS;
export const OUTPUT = FEATURE_COUNT * ROW;

/** Weights are stored as whole hundredths. */
export const PRECISION = 100;

export function networkOf(stored: readonly number[]): Network {
  return Float64Array.from(stored, (weight) => weight / PRECISION);
}

const sums = new Float64Array(ROW);

/** What flows into every seat's units, seat after seat. */
export function inputsOf(network: Network, features: readonly Float64Array[]): number[] {
  const inputs = blankInputs(features.length);
  for (let seat = 0; seat < features.length; seat++) {
    const values = features[seat];
    sums.fill(0);
    for (let feature = 0; feature < FEATURE_COUNT; feature++) {
      const value = values[feature];
      if (value === 0) continue;
      const row = feature * ROW;
      for (let at = 0; at < ROW; at++) sums[at] += value * network[row + at];
    }
    spread(inputs, seat, sums, 0);
  }
  return inputs;
}

/** The share of the inputs that comes from one seat's having 1 of one feature. */
export function inputsFrom(network: Network, seats: number, seat: Seat, feature: number): number[] {
  const inputs = blankInputs(seats);
  spread(inputs, seat, network, feature * ROW);
  return inputs;
}

/** Copying a plain array is several times quicker than making a typed one. */
const BLANK = Array.from(new Float64Array(5 * UNITS).fill(-0));

export function blankInputs(seats: number): number[] {
  return BLANK.slice(0, seats * UNITS);
}

function spread(inputs: number[], seat: Seat, rows: Float64Array, row: number): void {
  const seats = inputs.length / UNITS;
  for (let other = 0; other < seats; other++) {
    const start = other === seat ? row : row + UNITS;
    const scale = other === seat ? 1 : 1 / (seats - 1);
    for (let unit = 0; unit < UNITS; unit++)
      inputs[other * UNITS + unit] += scale * rows[start + unit];
  }
}

export function chancesFrom(network: Network, inputs: readonly number[]): Chances {
  const odds: number[] = [];
  let total = 0;
  for (let start = 0; start < inputs.length; start += UNITS) {
    let rating = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const input = inputs[start + unit];
      // Twice the input if it is positive, else nothing, without a branch to mispredict.
      rating += (input + Math.abs(input)) * network[OUTPUT + unit];
    }
    const weight = Math.exp(rating);
    odds.push(weight);
    total += weight;
  }
  for (let seat = 0; seat < odds.length; seat++) odds[seat] /= total;
  return odds;
}

/** Exact once the game is over, and otherwise the network's guess. */
export function judge(network: Network, position: Position): Chances {
  if (position.turn !== null) return chancesFrom(network, inputsOf(network, featuresOf(position)));
  const winners = leaders(position.owned.map((_, seat) => scoreOf(position, seat)));
  return position.owned.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
}
