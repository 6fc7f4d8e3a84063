import { createMemo, createSignal } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import type { Card, HalfSuit } from "../../../shared/games/literature/cards.ts";
import { createStored } from "../../ui/stored.ts";

export interface ClaimDraft {
  readonly half: HalfSuit | null;
  readonly named: Readonly<Partial<Record<Card, Seat>>>;
  /** For each half-suit begun, the last move that the player has taken into account. */
  readonly checked: Readonly<Partial<Record<HalfSuit, number>>>;
}

const BLANK: ClaimDraft = { half: null, named: {}, checked: {} };

/** Without a key, as in a lesson, the draft lasts only as long as its board. */
export function createClaimDraft(
  key: () => string | null,
): [() => ClaimDraft, (draft: ClaimDraft) => void] {
  const [stored, store] = createStored(() => key() ?? "");
  const [unstored, setUnstored] = createSignal<string | null>(null);
  const draft = createMemo(
    (): ClaimDraft => JSON.parse((key() ? stored() : unstored()) ?? "null") ?? BLANK,
  );
  return [draft, (next) => (key() ? store : setUnstored)(JSON.stringify(next))];
}
