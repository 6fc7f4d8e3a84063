import { discrepancy, verify } from "../../../shared/proof/verify.ts";
import { replay, type ReplayResult } from "../../../shared/record/replay.ts";
import { storedKeys } from "../../ui/stored.ts";
import { offeredEntropy, witnessOf } from "./evidence.ts";
import * as m from "./verdict.messages.ts";
import { loadRules } from "../../games/index.ts";
import type { Api } from "../../client/index.ts";
import type { GameRecord } from "../../../shared/record/record.ts";
import { ok } from "../../../shared/refusal.ts";

export interface Verdict {
  readonly state: "fair" | "unproven" | "failed";
  readonly headline: string;
  readonly details: readonly string[];
}

function failed(reason: string): Verdict {
  return { state: "failed", headline: m.fails(), details: [m.mismatch(), reason] };
}

/** Checks the given record, or else the table's. `null` if that cannot be fetched. */
export async function checkDeal(
  api: Api,
  table: string | null,
  given?: GameRecord,
): Promise<Verdict | null> {
  const record = given ? ok(given) : table === null ? null : await api.getRecord(table);
  if (!record?.ok) return null;
  const rules = await loadRules(record.value.game);
  return verdictOn(
    replay(record.value, () => rules),
    table,
  );
}

/** Checks a record against its own proof and against what this browser saw there. */
function verdictOn(replayed: ReplayResult, table: string | null): Verdict {
  if (!replayed.ok) return failed(replayed.message);
  const proof = verify(replayed.value);
  if (!proof.ok) return failed(proof.message);

  if (!proof.value) {
    const details = [m.noProof()];
    return table === null
      ? { state: "unproven", headline: m.unproven(), details }
      : failed(details[0]);
  }
  const seenAt = table ?? tableWithHash(proof.value.seedHash);
  const witness = seenAt ? witnessOf(seenAt) : null;
  const fault = witness && discrepancy(witness, proof.value, replayed.value);
  if (fault) return failed(fault);
  const own = seenAt ? offeredEntropy(seenAt) : null;
  return {
    state: "fair",
    headline: m.fair(),
    details: [
      m.followsFromSeed(),
      witness ? m.sameHashes() : m.noHashes(),
      own !== null && proof.value.entropy.includes(own) ? m.ownRandomness() : m.noRandomness(),
      m.serverCouldLook(),
    ],
  };
}

/** A record does not name its table, but this browser may have seen one with its seed's hash. */
function tableWithHash(seedHash: string): string | undefined {
  const tables = storedKeys().flatMap((key) => /^witness:(.+)/.exec(key)?.[1] ?? []);
  return tables.find((table) => witnessOf(table)?.seedHash === seedHash);
}
