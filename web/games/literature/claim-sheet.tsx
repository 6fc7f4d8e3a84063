import "./claim-sheet.css";
import { createEffect, createMemo, createSignal, type Element, For, Show, untrack } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import {
  type Card,
  cardsOf,
  HALF_SUIT_SIZE,
  type HalfSuit,
  halfSuitOf,
  halfSuitsIn,
} from "../../../shared/games/literature/cards.ts";
import { objection } from "../../../shared/games/literature/legal.ts";
import { teamOf, withCards } from "../../../shared/games/literature/teams.ts";
import type { Claim, Literature, View } from "../../../shared/games/literature/types.ts";
import { describe, halfSuitName } from "../../../shared/games/literature/words.ts";
import type { Entry } from "../../../shared/protocol/snapshot.ts";
import type { Voice } from "../../../shared/voice.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { ClaimRow } from "./claim-row.tsx";
import { HalfSuitLabel } from "./half-suit-label.tsx";
import { costOfWrongClaim } from "./prompt.ts";

export interface ClaimSheetProps {
  /** What the sheet's button does with the claim. */
  readonly verb: "Claim" | "Plan to claim";
  readonly open: boolean;
  readonly view: View;
  readonly seat: Seat;
  readonly log: readonly Entry<Literature>[];
  readonly voice: Voice;
  /** The cards whose holders are certain. Their rows come filled in. */
  readonly known: ReadonlyMap<Card, Seat>;
  onClaim(claim: Claim): void;
  onClose(): void;
}

/** Puts a claim together. Its rows outlast closing the sheet, a refusal and other players' moves. */
export function ClaimSheet(props: ClaimSheetProps): Element {
  const [half, setHalf] = createSignal<HalfSuit | null>(null);
  const [named, setNamed] = createSignal<Readonly<Partial<Record<Card, Seat>>>>({});
  /** For each half-suit begun, the last move that the player has taken into account. */
  const [checked, setChecked] = createSignal<Readonly<Partial<Record<HalfSuit, number>>>>({});
  const [whyNot, setWhyNot] = createSignal<string | null>(
    () => (half(), named(), checked(), props.open, null),
  );

  const cards = createMemo(() => {
    const chosen = half();
    return chosen && props.view.open.includes(chosen)
      ? cardsOf(props.view.options.deck, chosen)
      : [];
  });
  const candidates = createMemo(() =>
    withCards(props.view.counts, teamOf(props.seat)).filter((seat) => seat !== props.seat),
  );
  const holderOf = (card: Card): Seat | null =>
    props.known.get(card) ?? candidates().find((seat) => seat === named()[card]) ?? null;
  const holders = createMemo(() => cards().flatMap((card) => holderOf(card) ?? []));
  const news = createMemo(() => {
    const chosen = half();
    const since = (chosen && checked()[chosen]) ?? Infinity;
    return props.log.filter(({ n, event }) => {
      if (n <= since || event.kind === "pass") return false;
      return (
        chosen ===
        (event.kind === "claim" ? event.half : halfSuitOf(props.view.options.deck, event.card))
      );
    });
  });
  const ready = (): boolean => holders().length === HALF_SUIT_SIZE && news().length === 0;

  createEffect(
    () => props.open,
    (open) => {
      if (open && untrack(cards).length === 0) setHalf(null);
    },
  );

  function catchUp(chosen: HalfSuit | null): void {
    if (chosen) setChecked({ ...checked(), [chosen]: props.log.at(-1)?.n ?? -1 });
  }

  function choose(chosen: HalfSuit): void {
    if (!cardsOf(props.view.options.deck, chosen).some((card) => card in named())) catchUp(chosen);
    setHalf(chosen);
  }

  function submit(): void {
    const chosen = half();
    if (!chosen) return void setWhyNot("First pick a half-suit.");
    const claim: Claim = { kind: "claim", half: chosen, holders: holders() };
    const refusal = objection(props.view, props.seat, claim);
    if (refusal) setWhyNot(refusal.message);
    else if (news().length > 0) setWhyNot("First check your claim against what has just happened.");
    else if (!ready()) setWhyNot("Name who holds each of the six cards.");
    else props.onClaim(claim);
  }

  return (
    <Sheet open={props.open} title={`${props.verb} a half-suit`} onClose={props.onClose}>
      <div class="lit-claim">
        <div class="lit-claim-halves" role="group" aria-label="Half-suit">
          <For each={halfSuitsIn(props.view.options.deck)}>
            {(one) => (
              <button
                type="button"
                class={[
                  "button",
                  {
                    primary: one === half(),
                    held: props.view.hand.some(
                      (card) => halfSuitOf(props.view.options.deck, card) === one,
                    ),
                  },
                ]}
                aria-label={halfSuitName(one)}
                aria-pressed={one === half() ? "true" : "false"}
                disabled={!props.view.open.includes(one)}
                onClick={() => choose(one)}
              >
                <HalfSuitLabel half={one} />
              </button>
            )}
          </For>
        </div>
        <div class="lit-claim-rows">
          <For
            each={cards()}
            fallback={
              <p class="hint">
                Pick a half-suit, then name who in your team holds each card. A dot marks those in
                your hand.
              </p>
            }
          >
            {(card) => (
              <ClaimRow
                card={card}
                voice={props.voice}
                candidates={candidates()}
                holder={holderOf(card)}
                known={props.known.has(card)}
                onPick={(seat) => setNamed((before) => ({ ...before, [card]: seat }))}
              />
            )}
          </For>
        </div>
        <div class="lit-claim-foot">
          <div role="alert">
            <Show when={news().length > 0}>
              <div class="lit-claim-news">
                <p>
                  <strong>Meanwhile: </strong>
                  {news()
                    .map((entry) => describe(entry, props.voice, props.view.options))
                    .join(" ")}
                </p>
                <Show when={cards().length > 0}>
                  <button type="button" class="button" onClick={() => catchUp(half())}>
                    Checked
                  </button>
                </Show>
              </div>
            </Show>
            <Show when={whyNot()}>{(reason) => <p class="problem">{reason()}</p>}</Show>
          </div>
          <p class="hint">{costOfWrongClaim(props.view.options)}</p>
          <button
            type="button"
            class={["button wide", { [props.verb === "Claim" ? "accent" : "primary"]: ready() }]}
            aria-disabled={ready() ? "false" : "true"}
            onClick={submit}
          >
            <Show when={half()} fallback={`${props.verb} the half-suit`}>
              {(chosen) => (
                <>
                  {props.verb} the {halfSuitName(chosen())}
                </>
              )}
            </Show>
          </button>
        </div>
      </div>
    </Sheet>
  );
}
