import { verify } from "../../../shared/proof/verify.ts";
import { discrepancy } from "../../../shared/proof/witness.ts";
import { replay, type Replay, type ReplayResult } from "../../../shared/record/replay.ts";
import { offeredEntropy } from "./entropy.ts";
import { testimonyOf } from "./testimony.ts";
import * as m from "./verdict.messages.ts";
import { loadRules } from "../../games/index.ts";
import { getRecord } from "../../net/api.ts";

export interface Verdict {
  readonly state: "fair" | "unproven" | "failed";
  readonly headline: string;
  readonly details: readonly string[];
}

function failed(reason: string): Verdict {
  return { state: "failed", headline: m.fails(), details: [reason] };
}

/** Checks a game that is already replayed, or else a table's record. `null` if that cannot be fetched. */
export async function checkDeal(table: string | null, replayed?: Replay): Promise<Verdict | null> {
  if (replayed) return verdictOn({ ok: true, value: replayed }, table);
  const record = table === null ? null : await getRecord(table);
  if (!record?.ok) return null;
  const rules = await loadRules(record.value.game);
  return verdictOn(
    replay(record.value, () => rules),
    table,
  );
}

/** Checks a record against its own proof and, for a table, against what this browser saw there. */
export function verdictOn(replayed: ReplayResult, table: string | null): Verdict {
  if (!replayed.ok) return failed(replayed.message);
  const proof = verify(replayed.value);
  if (!proof.ok) return failed(proof.message);
  const testimony = table === null ? null : testimonyOf(table);
  if (!proof.value) {
    const details = [m.noProof()];
    return table === null
      ? { state: "unproven", headline: m.unproven(), details }
      : failed(details[0]);
  }
  const fault = testimony && discrepancy(testimony, proof.value, replayed.value);
  if (fault) return failed(fault);
  const own = table === null ? null : offeredEntropy(table);
  return {
    state: "fair",
    headline: m.fair(),
    details: [
      m.followsFromSeed(),
      testimony ? m.sameHashes() : m.noHashes(),
      own !== null && proof.value.entropy.includes(own) ? m.ownRandomness() : m.noRandomness(),
      m.serverCouldLook(),
    ],
  };
}
