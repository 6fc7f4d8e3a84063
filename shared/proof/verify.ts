import * as v from "valibot";
import { diff } from "../protocol/patch.ts";
import type { RecordRefusal } from "../record/fault.ts";
import type { Replay } from "../record/replay.ts";
import { foldedDeep } from "../record/spelling.ts";
import { refuse } from "../refusal.ts";
import { dealRandom, hashOf, PROOF_VERSION, sealOf } from "./hashes.ts";
import * as m from "./messages.ts";
import type { Sighting, Witness } from "./witness.ts";

const ProofSchema = v.object({
  version: v.literal(PROOF_VERSION),
  seedHash: v.string(),
  seed: v.string(),
  /** One a seat. */
  entropy: v.array(v.nullable(v.string())),
  /** The index and hash of each hidden move. */
  seals: v.array(v.tuple([v.number(), v.string()])),
});
export type Proof = v.InferOutput<typeof ProofSchema>;

/** `value` is `null` for a record without a proof. */
export type Verification = { readonly ok: true; readonly value: Proof | null } | RecordRefusal;

function badProof(message: string, at: number | null = null): Verification {
  return { ...refuse("bad-proof", message), at };
}

/** Whether a record's deal and hidden moves are the ones that its proof commits to. */
export function verify({ record, game, opening, steps }: Replay): Verification {
  if (record.proof === undefined) return { ok: true, value: null };
  const plain = foldedDeep(record.proof, Object.keys(ProofSchema.entries));
  const parsed = v.safeParse(ProofSchema, plain.ok ? plain.value : null);
  if (!parsed.success) return badProof(m.damaged({ place: '"proof"' }));
  const { seed, seedHash, entropy, seals } = parsed.output;
  if (hashOf(seed) !== seedHash) return badProof(m.wrongSeed());

  const start = game.deal(record.seats, opening.options, dealRandom(seed, entropy));
  const due = game.begin(record.seats, opening.options, start);
  if (!due.ok || diff(due.value, opening.state).length > 0) return badProof(m.wrongDeal());

  const published = new Map(seals);
  for (const { n, seat, move, event } of steps) {
    if (!game.isSealed?.(event) && !published.has(n)) continue;
    if (published.get(n) !== sealOf(seed, n, seat, game.print(move)))
      return badProof(m.wrongMove({ number: n + 1 }), n);
  }
  return { ok: true, value: parsed.output };
}

/** How a verified record differs from what was seen at the time, or `null` if it does not. */
export function discrepancy(witness: Witness, proof: Proof, replay: Replay): string | null {
  if (witness.seedHash !== proof.seedHash) return m.otherSeedHash();
  if (witness.entropy && witness.entropy.join() !== proof.entropy.join()) return m.otherEntropy();
  const seals = new Map(proof.seals);
  const changed = Object.entries(witness.seals).find(([n, seal]) => seals.get(Number(n)) !== seal);
  if (changed) return m.otherSeal({ number: Number(changed[0]) + 1 });
  return witness.sightings.every((sighting) => agrees(sighting, replay)) ? null : m.otherCards();
}

function agrees(
  { moveCount, seat, hand, scores }: Sighting,
  { game, opening, steps }: Replay,
): boolean {
  const state = moveCount === 0 ? opening.state : steps.at(moveCount - 1)?.state;
  if (!state) return false;
  return game.view(state, seat).hand.join() === hand && game.scores(state).join() === scores;
}
