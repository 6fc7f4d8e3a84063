import { findGame } from "../../../shared/games/index.ts";
import { verify } from "../../../shared/proof/verify.ts";
import { discrepancy } from "../../../shared/proof/witness.ts";
import type { GameRecord } from "../../../shared/record/record.ts";
import { replay } from "../../../shared/record/replay.ts";
import { offeredEntropy } from "./entropy.ts";
import { testimonyOf } from "./testimony.ts";

export interface Verdict {
  readonly state: "fair" | "unproven" | "failed";
  readonly headline: string;
  readonly details: readonly string[];
}

function failed(reason: string): Verdict {
  return { state: "failed", headline: "The deal fails its check", details: [reason] };
}

/** Checks a record against its own proof and, for a table, against what this browser saw there. */
export function verdictOn(record: GameRecord, table: string | null): Verdict {
  const replayed = replay(record, findGame);
  if (!replayed.ok) return failed(replayed.message);
  const proof = verify(replayed.value);
  if (!proof.ok) return failed(proof.message);
  const testimony = table === null ? null : testimonyOf(table);
  if (!proof.value) {
    const details = ["The record carries no proof."];
    return table === null
      ? { state: "unproven", headline: "The deal cannot be checked", details }
      : failed(details[0]);
  }
  const fault = testimony && discrepancy(testimony, proof.value, replayed.value);
  if (fault) return failed(fault);
  const own = table === null ? null : offeredEntropy(table);
  return {
    state: "fair",
    headline: "The deal checks out",
    details: [
      "The deal follows from the seed, and every face-down card matches its hash.",
      testimony
        ? "The hashes are the ones that this browser saw at the time."
        : "This browser did not see the game played, so it has no earlier hashes to compare.",
      own !== null && proof.value.entropy.includes(own)
        ? "This browser's own randomness went into the deal."
        : "This browser added no randomness to the deal.",
      "Whoever runs the server could still have looked at the cards.",
    ],
  };
}
