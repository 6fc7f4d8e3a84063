import { certainHalves } from "../../../shared/games/literature/knowledge.ts";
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
import {
  type Claim,
  type Literature,
  type View,
  type Options,
} from "../../../shared/games/literature/types.ts";
import { describe, halfSuitName } from "../../../shared/games/literature/words.ts";
import type { Entry, Scene } from "../../../shared/protocol/snapshot.ts";
import type { Voice } from "../../../shared/voice.ts";
import { plain, rich } from "../../ui/rich.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { type ClaimDraft, createClaimDraft } from "./claim-draft.ts";
import { ClaimRow } from "./claim-row.tsx";
import * as m from "./claim.messages.ts";
import { HalfSuitPicker } from "./half-suit-picker.tsx";
import { ClaimChance } from "./notebook/claim-chance.tsx";
import type { Notebook } from "./notebook/notebook.ts";

export interface ClaimSheetProps {
  /** Whether the claim goes into a plan, instead of being made now. */
  readonly planned?: boolean;
  /** Where the device keeps the rows. */
  readonly draftKey: string | null;
  readonly open: boolean;
  readonly view: View;
  readonly seat: Seat;
  readonly seats: Scene["seats"];
  readonly log: readonly Entry<Literature>[];
  readonly voice: Voice;
  /** The cards whose holders are certain. Their rows come filled in. */
  readonly known: ReadonlyMap<Card, Seat>;
  /** A planned claim has none: today's odds say little of the position in which it will be made. */
  readonly notebook?: Notebook;
  onClaim(claim: Claim): void;
  onClose(): void;
}

/** Puts a claim together. Its rows outlast closing the sheet, a reload and other players' moves. */
export function ClaimSheet(props: ClaimSheetProps): Element {
  const [draft, store] = createClaimDraft(() => props.draftKey);
  const half = createMemo(() => draft().half);
  const named = (): ClaimDraft["named"] => draft().named;
  /** Whether the sheet opened on a whole guess that the player has not touched since. */
  const [setAside, markSetAside] = createSignal(false);
  const [whyNot, setWhyNot] = createSignal<string | null>(
    () => (draft(), setAside(), props.open, null),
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
    const since = (chosen && draft().checked[chosen]) ?? Infinity;
    return props.log.filter(({ n, event }) => {
      if (n <= since || event.kind === "pass") return false;
      return (
        chosen ===
        (event.kind === "claim" ? event.half : halfSuitOf(props.view.options.deck, event.card))
      );
    });
  });
  const unchecked = (): boolean => setAside() || news().length > 0;
  const ready = (): boolean => holders().length === HALF_SUIT_SIZE && !unchecked();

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
    const certain = certainHalves(props.view, props.notebook?.known() ?? null);
    const underWay = cards().some((card) => card in named());
    const offer = certain.find((one) => one === half()) ?? (underWay ? null : certain.at(0));
    if (offer) fillIn(offer);
    else if (cards().length === 0) change({ half: null });
    else markSetAside(!props.planned && underWay && holders().length === HALF_SUIT_SIZE);
  }

  function change(part: Partial<ClaimDraft>): void {
    markSetAside(false);
    store({ ...draft(), ...part });
  }

  function caughtUp(chosen: HalfSuit | null): Partial<ClaimDraft> {
    return chosen
      ? { half: chosen, checked: { ...draft().checked, [chosen]: props.log.at(-1)?.n ?? -1 } }
      : {};
  }

  function fillIn(chosen: HalfSuit | null): void {
    const best = likeliest(chosen);
    if (!chosen) return void setWhyNot(m.firstPick());
    if (!best) return;
    const filled = cardsOf(props.view.options.deck, chosen).map((card, at) => [card, best[at]]);
    change({ ...caughtUp(chosen), named: { ...named(), ...Object.fromEntries(filled) } });
  }

  function choose(chosen: HalfSuit): void {
    const begun = cardsOf(props.view.options.deck, chosen).some((card) => card in named());
    change(begun ? { half: chosen } : caughtUp(chosen));
  }

  function action(): string {
    const chosen = half();
    const planned = props.planned === true;
    return chosen ? m.send({ planned, half: halfSuitName(chosen) }) : m.sendUnchosen({ planned });
  }

  function submit(): void {
    const chosen = half();
    if (!chosen) return void setWhyNot(m.firstPick());
    const claim: Claim = { kind: "claim", half: chosen, holders: holders() };
    const refusal = objection(props.view, props.seat, claim);
    if (refusal) setWhyNot(refusal.message);
    else if (news().length > 0) setWhyNot(m.firstCheck());
    else if (setAside()) setWhyNot(m.firstCheckGuess());
    else if (!ready()) setWhyNot(m.nameAllSix());
    else props.onClaim(claim);
  }

  return (
    <Sheet
      open={props.open}
      title={props.planned ? m.planTitle() : m.title()}
      onClose={props.onClose}
    >
      <div class="lit-claim">
        <HalfSuitPicker
          view={props.view}
          value={half()}
          certainty={(one) =>
            certainHalves(props.view, props.notebook?.known() ?? null).includes(one)
              ? m.certain()
              : undefined
          }
          onPick={choose}
        />
        <div class="lit-claim-rows">
          <For each={cards()} fallback={<p class="hint">{m.howTo()}</p>}>
            {(card) => (
              <ClaimRow
                card={card}
                voice={props.voice}
                seats={props.seats}
                candidates={candidates()}
                holder={holderOf(card)}
                known={props.known.has(card)}
                onPick={(seat) => change({ named: { ...named(), [card]: seat } })}
              />
            )}
          </For>
        </div>
        <div class="lit-claim-foot">
          <div role="alert">
            <Show when={unchecked()}>
              <div class="lit-claim-news">
                <p>
                  {news().length > 0
                    ? rich(
                        m.meanwhile({
                          news: plain(
                            news()
                              .map((entry) => describe(entry, props.voice, props.view.options))
                              .join(" "),
                          ),
                        }),
                      )
                    : m.setAside()}
                </p>
                <Show when={cards().length > 0}>
                  <button
                    type="button"
                    class="button"
                    data-tap="checked"
                    onClick={() => change(caughtUp(half()))}
                  >
                    {m.checked()}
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
                title={m.fillInTitle()}
                aria-disabled={likeliest(half()) ? "false" : "true"}
                onClick={() => fillIn(half())}
              >
                {m.fillIn()}
              </button>
            </Show>
            <button
              type="button"
              class={["button wide", { [props.planned ? "primary" : "accent"]: ready() }]}
              aria-disabled={ready() ? "false" : "true"}
              data-tap="send-claim"
              onClick={submit}
            >
              {action()}
            </button>
          </div>
        </div>
      </div>
    </Sheet>
  );
}

function costOfWrongClaim({ misplaced, wrongClaimLosesTurn }: Options): string {
  const score = misplaced === "void" ? m.costUnlessMixUp() : m.cost();
  return wrongClaimLosesTurn ? `${score} ${m.costsTurn()}` : score;
}
