import "./claim-sheet.css";
import { createEffect, createMemo, createSignal, type Element, For, Show, untrack } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import {
  type Card,
  cardsOf,
  HALF_SUIT_SIZE,
  type HalfSuit,
  halfSuitOf,
} from "../../../shared/games/literature/cards.ts";
import { objection } from "../../../shared/games/literature/legal.ts";
import { teamOf, withCards } from "../../../shared/games/literature/teams.ts";
import type { Claim, Literature, View } from "../../../shared/games/literature/types.ts";
import { describe, halfSuitName } from "../../../shared/games/literature/words.ts";
import type { Entry } from "../../../shared/protocol/snapshot.ts";
import type { Voice } from "../../../shared/voice.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { ClaimRow } from "./claim-row.tsx";
import { HalfSuitPicker } from "./half-suit-picker.tsx";
import { ClaimChance } from "./notebook/claim-chance.tsx";
import type { Notebook } from "./notebook/notebook.ts";
import { certainClaims } from "./notebook/reading.ts";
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
  /** A planned claim has none: today's odds say little of the position in which it will be made. */
  readonly notebook?: Notebook;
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

  const reading = createMemo(() => props.notebook?.reading() ?? null);
  const likeliest = (chosen: HalfSuit | null): readonly Seat[] | null => {
    const best = chosen && reading()?.claims.get(chosen);
    return best && best.chance > 0 ? best.holders : null;
  };

  createEffect(
    () => props.open,
    (open) => {
      if (open) untrack(begin);
    },
  );

  /** Opens on a certain claim, filled in, unless the player has another under way. */
  function begin(): void {
    const certain = certainClaims(reading());
    const underWay = cards().some((card) => card in named());
    const offer = certain.find((one) => one === half()) ?? (underWay ? null : certain.at(0));
    if (offer) fillIn(offer);
    else if (cards().length === 0) setHalf(null);
  }

  function fillIn(chosen: HalfSuit | null): void {
    const best = likeliest(chosen);
    if (!chosen) return void setWhyNot("First pick a half-suit.");
    if (!best) return;
    const rows = cardsOf(props.view.options.deck, chosen).map((card, at) => [card, best[at]]);
    setNamed({ ...named(), ...Object.fromEntries(rows) });
    catchUp(chosen);
    setHalf(chosen);
  }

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
        <HalfSuitPicker
          view={props.view}
          value={half()}
          certainty={(one) =>
            certainClaims(reading()).includes(one) ? "A claim is certain" : undefined
          }
          onPick={choose}
        />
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
                  <button
                    type="button"
                    class="button"
                    data-tap="checked"
                    onClick={() => catchUp(half())}
                  >
                    Checked
                  </button>
                </Show>
              </div>
            </Show>
            <Show when={whyNot()}>{(reason) => <p class="problem">{reason()}</p>}</Show>
          </div>
          <Show when={props.notebook}>
            {(notebook) => (
              <ClaimChance
                notebook={notebook()}
                half={cards().length > 0 ? half() : null}
                holders={holders()}
              />
            )}
          </Show>
          <p class="hint">{costOfWrongClaim(props.view.options)}</p>
          <div class="lit-claim-buttons">
            <Show when={props.notebook}>
              <button
                type="button"
                class="button"
                title="Name the likeliest holders"
                aria-disabled={likeliest(half()) ? "false" : "true"}
                onClick={() => fillIn(half())}
              >
                Fill in
              </button>
            </Show>
            <button
              type="button"
              class={["button wide", { [props.verb === "Claim" ? "accent" : "primary"]: ready() }]}
              aria-disabled={ready() ? "false" : "true"}
              data-tap="send-claim"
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
      </div>
    </Sheet>
  );
}
