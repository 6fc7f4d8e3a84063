import { findGame } from "../../../shared/games/index.ts";
import { readRecord } from "../../../shared/record/read.ts";
import { replay, standingOf } from "../../../shared/record/replay.ts";

/** Seat 0's shark eats seat 1's only stack, which ends the game 5 to 0. */
export const SAMPLE = {
  format: 1,
  game: "fish-eat-fish",
  seats: 2,
  options: { stackLimit: 5, setup: "random" },
  start: {
    first: 0,
    stacks: { a1: { seat: 0, size: 2 }, b4: { seat: 1, size: 3 } },
    hands: [
      ["shark", "1"],
      ["octopus", "5"],
    ],
  },
  moves: [
    [0, "a1xb4"],
    [1, "card 5"],
    [0, "card shark"],
  ],
};

export function sampleWith(changes: object) {
  return JSON.stringify({ ...SAMPLE, ...changes });
}

export function outcomeOf(source: string | Uint8Array) {
  const record = readRecord(source);
  const result = record.ok ? replay(record.value, findGame) : { ...record, at: null };
  return result.ok ? { ok: result.ok, ...standingOf(result.value) } : result;
}
