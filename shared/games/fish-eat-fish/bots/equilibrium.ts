import type { Random } from "../../../random.ts";

/** How often to make each choice. It sums to 1. */
export type Mix = readonly number[];

const NEGLIGIBLE = 1e-9;
/** A game of eight cards a side takes about five. */
const PIVOT_LIMIT = 64;

/**
 * Solves a zero-sum game by the simplex method. `gains[row][column]` is what the row's player wins.
 * Neither player can do better against the other's mix, even knowing it.
 */
export function equilibrium(gains: readonly (readonly number[])[]): [rows: Mix, columns: Mix] {
  const [height, width] = [gains.length, gains[0].length];
  const tableau = tableauOf(gains);
  // A row's choice is labelled by its index, and a column's by its index plus the height.
  const side = gains.map((_, row) => row);
  const top = gains[0].map((_, column) => height + column);

  for (let pivots = 0; pivots < PIVOT_LIMIT; pivots++) {
    const costs = tableau[height];
    let column = 0;
    for (let at = 1; at < width; at++) if (costs[at] < costs[column]) column = at;
    if (costs[column] > -NEGLIGIBLE) break;
    const row = tightestRow(tableau, column);
    pivot(tableau, row, column);
    [side[row], top[column]] = [top[column], side[row]];
  }

  const [rows, columns] = [side.map(() => 0), top.map(() => 0)];
  top.forEach((label, at) => {
    if (label < height) rows[label] = tableau[height][at];
  });
  side.forEach((label, at) => {
    if (label >= height) columns[label - height] = tableau[at][width];
  });
  return [normalised(rows), normalised(columns)];
}

export function drawFrom(mix: Mix, random: Random): number {
  let left = random.fraction();
  const drawn = mix.findIndex((share) => (left -= share) < 0);
  return drawn >= 0 ? drawn : mix.findLastIndex((share) => share > 0);
}

/** Gains are moved to between 1 and 2. Each row's bound differs by a hair, so pivots cannot cycle. */
function tableauOf(gains: readonly (readonly number[])[]): number[][] {
  let [least, most] = [Infinity, -Infinity];
  for (const row of gains) {
    for (const gain of row) {
      least = Math.min(least, gain);
      most = Math.max(most, gain);
    }
  }
  const range = most - least || 1;
  const tableau = gains.map((row, at) => {
    const scaled = row.map((gain) => 1 + (gain - least) / range);
    scaled.push(1 + at * NEGLIGIBLE);
    return scaled;
  });
  tableau.push(tableau[0].map((_, at) => (at < gains[0].length ? -1 : -0)));
  return tableau;
}

function tightestRow(tableau: readonly number[][], column: number): number {
  const bound = tableau[0].length - 1;
  let [tightest, least] = [0, Infinity];
  for (let row = 0; row < tableau.length - 1; row++) {
    const entry = tableau[row][column];
    if (entry > NEGLIGIBLE && tableau[row][bound] / entry < least) {
      tightest = row;
      least = tableau[row][bound] / entry;
    }
  }
  return tightest;
}

function pivot(tableau: readonly number[][], row: number, column: number): void {
  const lead = tableau[row];
  const inverse = 1 / lead[column];
  lead[column] = 1;
  for (let at = 0; at < lead.length; at++) lead[at] *= inverse;
  for (const other of tableau) {
    if (other === lead) continue;
    const factor = other[column];
    other[column] = 0;
    for (let at = 0; at < lead.length; at++) other[at] -= factor * lead[at];
  }
}

function normalised(weights: readonly number[]): Mix {
  const kept = weights.map((weight) => (weight > 100 * NEGLIGIBLE ? weight : 0));
  const total = kept.reduce((sum, weight) => sum + weight);
  return kept.map((weight) => weight / total);
}
