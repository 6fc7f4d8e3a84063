import { createEffect, createMemo, createSignal, type Element, lazy, Show } from "solid-js";
import type { Card } from "../../../shared/games/literature/cards.ts";
import { certainAsks, certainHalves } from "../../../shared/games/literature/knowledge.ts";
import { legal, objection } from "../../../shared/games/literature/legal.ts";
import type { Claim, Literature } from "../../../shared/games/literature/types.ts";
import { halfSuitName } from "../../../shared/games/literature/words.ts";
import { ok, type Result } from "../../../shared/refusal.ts";
import { listed } from "../../../shared/voice.ts";
import { soundMoves } from "../../ui/sound/sounds.ts";
import { ConfirmBar } from "../../ui/confirm-bar.tsx";
import type { BoardProps } from "../game-ui.ts";
import {
  backToCard,
  cardIn,
  type Draft,
  hasTurnToCome,
  likeliestHalf,
  surviving,
  tapCard,
  tapSeat,
  targetOf,
  targetsFor,
  wholeMove,
} from "./draft.ts";
import { Flight } from "./flight.tsx";
import { Hand } from "./hand.tsx";
import * as m from "./messages.ts";
import { Desk, NotebookButton } from "./notebook/desk.tsx";
import { Mark } from "./notebook/mark.tsx";
import { createNotebook } from "./notebook/notebook.ts";
import { chancesOfHit } from "./notebook/reading.ts";
import { emptyHandNote, promptFor, underWay } from "./prompt.ts";
import type { createOffTurn } from "./off-turn.ts";
import { Ring } from "./ring.tsx";
import { Slots } from "./slots.tsx";
import { soundOf } from "./sound.ts";
import "./board.css";
import { Deferred } from "../../ui/deferred.tsx";

const ClaimSheet = lazy(async () => ({ default: (await import("./claim-sheet.tsx")).ClaimSheet }));

export function Board(props: BoardProps<Literature>): Element {
  // A game can end by time or resignation while its rules still wait on someone.
  const view = createMemo(() =>
    props.scene.status === "playing" ? props.view : { ...props.view, turn: null },
  );
  const turn = createMemo(() => view().turn);
  const onTurn = createMemo(() => turn() === view().seat);
  const waiting = createMemo(() => props.active && !!props.planning && hasTurnToCome(view()));
  /** Off turn, taps are judged as if the turn had come. */
  const acting = createMemo(() => (waiting() ? { ...view(), turn: view().seat } : view()));
  // A choice begun off turn lasts into the turn, and ends with it.
  const turnsEnded = createMemo<number>((before = 0) => (onTurn() ? before : before + 1));
  const [tapped, setTapped] = createSignal<Draft>(() => (turnsEnded(), null));
  const [lastTapped, setLastTapped] = createSignal<Card | null>(() => (turnsEnded(), null));
  const [whyNot, setWhyNot] = createSignal<string | null>(() => (turn(), null));
  const [claiming, setClaiming] = createSignal(false);
  const sheetWanted = createMemo<boolean>((before) => before || claiming());
  const [consulting, setConsulting] = createSignal(false);
  const notebook = createNotebook(props, () => tapped() !== null || claiming() || consulting());
  soundMoves(props, soundOf);

  const draft = createMemo(() => surviving(acting(), tapped()));
  const choosing = (): boolean => props.active && !props.pending && (onTurn() || waiting());
  const mustClaim = (): boolean => choosing() && onTurn() && legal(view()).length === 0;
  const showsHand = (): boolean => props.active || view().hand.length > 0;
  const plansClaim = (): boolean => waiting() && view().options.claims === "own-turn";
  const seated = createMemo(() => {
    const { seat } = view();
    return props.active && seat !== null ? { seat } : null;
  });

  const sureAsks = createMemo(() => certainAsks(view(), notebook.known()));
  const chances = createMemo(() => {
    const wanted = cardIn(draft());
    if (wanted) return chancesOfHit(view(), notebook.reading(), wanted);
    return new Map(Array.from(sureAsks().values(), (seat) => [seat, 1]));
  });
  const certainHolders = createMemo(
    () => new Map([...sureAsks()].map(([card, seat]) => [card, props.voice.names[seat]])),
  );
  const claimable = (): string => listed(certainHalves(view(), notebook.known()).map(halfSuitName));
  const ready = (): boolean => choosing() && onTurn() && wholeMove(draft()) !== null;

  const [offTurnCode, setOffTurnCode] = createSignal<{ createOffTurn: typeof createOffTurn }>();
  // Without its code, as when offline, a choice made off turn just waits for the turn.
  createEffect(
    waiting,
    (now) => void (now && import("./off-turn.ts").then(setOffTurnCode, () => {})),
  );
  const planner = createMemo(() =>
    offTurnCode()?.createOffTurn(props, {
      draft,
      known: notebook.known,
      onSaved: (move) => setTapped((now) => (now === move ? null : now)),
    }),
  );
  const offTurn = createMemo(() => (waiting() ? planner() : undefined));
  const foot = createMemo(() => (props.pending ? undefined : offTurn()?.foot()));

  /** A planned claim counts on the asks that come before it. */
  const known = createMemo(() => {
    const { seat, hand } = view();
    const asks = (plansClaim() && props.scene.plan?.asks) || [];
    const cards = [...hand, ...asks.map(({ card }) => card)];
    return new Map(seat === null ? [] : cards.map((card) => [card, seat]));
  });
  const likeliest = createMemo(() => {
    const you = view().seat;
    const last = props.log.findLast(({ seat }) => seat === you);
    const leads = [
      lastTapped(),
      ...(offTurn()?.ghosts().keys() ?? []),
      ...sureAsks().keys(),
      cardIn(last?.event ?? null),
    ];
    return likeliestHalf(view(), leads);
  });

  function justWon(): Card | null {
    const last = props.log.at(-1);
    return last?.event.kind === "ask" && last.event.hit && last.seat === view().seat
      ? last.event.card
      : null;
  }

  function prompt(): string {
    if (props.pending) return underWay(props.pending, props.voice);
    const certain = chances().get(targetOf(draft()) ?? -1) === 1;
    const usual = props.active ? promptFor(view(), draft(), props.voice, certain) : "";
    return whyNot() ?? foot()?.prompt ?? usual;
  }

  function choose(result: Result<Draft>): void {
    if (props.pending) return;
    setWhyNot(result.ok ? null : result.message);
    setTapped(result.ok ? result.value : backToCard(draft()));
    const move = result.ok && wholeMove(result.value);
    if (move) void offTurn()?.add(move);
  }

  function pick(card: Card): void {
    setLastTapped(card);
    if (offTurn()?.remove(card)) choose(ok(null));
    // Off turn nothing is confirmed, so a new card must not inherit the last one's opponent.
    else choose(tapCard(acting(), onTurn() ? draft() : backToCard(draft()), card));
  }

  function confirm(): void {
    if (!onTurn()) return foot()?.act?.();
    const move = wholeMove(draft());
    if (move) props.onMove(move);
    setTapped(null);
  }

  function openClaim(): void {
    const { seat, open } = view();
    if (seat === null || props.pending) return;
    // An empty claim draws only the objections that would meet any claim.
    const refusal = objection(acting(), seat, { kind: "claim", half: open[0], holders: [] });
    setWhyNot(refusal ? refusal.message : null);
    setClaiming(!refusal);
  }

  function claim(move: Claim): void {
    setClaiming(false);
    // Confirm lies under the sheet's button, so it must have nothing to send.
    setTapped(backToCard(draft()));
    if (plansClaim()) void offTurn()?.add(move);
    else props.onMove(move);
  }

  function escape(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    setTapped(null);
    setWhyNot(null);
  }

  return (
    <Desk
      notebook={notebook}
      view={view()}
      voice={props.voice}
      wanted={cardIn(draft())}
      lastAsked={cardIn(props.log.findLast(({ event }) => event.kind === "ask")?.event ?? null)}
      open={consulting()}
      onClose={() => setConsulting(false)}
    >
      <div
        class={[
          "lit-board",
          {
            handless: !showsHand(),
            emptied: view().hand.length === 0,
            confirming: ready() || props.pending !== null || waiting(),
          },
        ]}
        onKeyDown={escape}
      >
        <Show when={showsHand()}>
          <Hand
            label={m.yourHand()}
            deck={view().options.deck}
            cards={view().hand}
            asking={choosing() && !mustClaim()}
            picked={cardIn(props.pending ?? draft())}
            fresh={justWon()}
            certain={certainHolders()}
            planned={offTurn()?.ghosts()}
            likeliest={likeliest()}
            whenEmpty={emptyHandNote(view())}
            onTap={pick}
          />
        </Show>
        <Ring
          scene={props.scene}
          log={props.log}
          voice={props.voice}
          counts={view().counts}
          turn={turn()}
          targets={choosing() ? targetsFor(acting(), draft()) : []}
          picked={targetOf(props.pending ?? draft())}
          chances={chances()}
          onTap={(seat) => choose(tapSeat(acting(), draft(), seat))}
        >
          <Slots
            scene={props.scene}
            view={view()}
            log={props.log}
            voice={props.voice}
            claiming={props.pending?.kind === "claim" ? props.pending.half : null}
          />
          <Flight entry={props.log.at(-1)} voice={props.voice} />
        </Ring>
        <ConfirmBar
          prompt={prompt()}
          problem={props.pending || !onTurn() ? null : whyNot()}
          active={props.active}
          ready={ready() || !!foot()?.act}
          label={foot()?.label}
          onConfirm={confirm}
        >
          <Show when={props.active}>
            <button
              type="button"
              class={["button", { accent: mustClaim() }]}
              title={claimable() ? m.certainClaims({ halves: claimable() }) : undefined}
              aria-haspopup="dialog"
              aria-disabled={props.pending ? "true" : "false"}
              data-tap="claim"
              onClick={openClaim}
            >
              {m.claim()}
              <Show when={claimable()}>
                <Mark chance={1} />
              </Show>
            </button>
          </Show>
          <Show when={notebook.offered()}>
            <NotebookButton open={consulting()} onClick={() => setConsulting(!consulting())} />
          </Show>
        </ConfirmBar>
        <Show when={sheetWanted() && seated()}>
          {(player) => (
            <Deferred>
              <ClaimSheet
                draftKey={props.scene.id ? `claim:${props.scene.id}` : null}
                planned={plansClaim()}
                open={claiming()}
                view={acting()}
                seat={player().seat}
                seats={props.scene.seats}
                log={props.log}
                voice={props.voice}
                known={known()}
                notebook={notebook.deduces() && !plansClaim() ? notebook : undefined}
                onClaim={claim}
                onClose={() => setClaiming(false)}
              />
            </Deferred>
          )}
        </Show>
      </div>
    </Desk>
  );
}
