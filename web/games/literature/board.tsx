import { createMemo, createSignal, type Element, lazy, Show } from "solid-js";
import type { Card } from "../../../shared/games/literature/cards.ts";
import { legal, objection } from "../../../shared/games/literature/legal.ts";
import type { Claim, Literature } from "../../../shared/games/literature/types.ts";
import { halfSuitName } from "../../../shared/games/literature/words.ts";
import type { Result } from "../../../shared/refusal.ts";
import { listed } from "../../../shared/voice.ts";
import { soundMoves } from "../../ui/sound/sounds.ts";
import { ConfirmBar } from "../../ui/confirm-bar.tsx";
import type { BoardProps } from "../game-ui.ts";
import {
  backToCard,
  cardIn,
  type Draft,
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
import { certainAsks, certainClaims, chancesOfHit } from "./notebook/reading.ts";
import { emptyHandNote, promptFor, underWay } from "./prompt.ts";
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
  const untilNextTurn = (): null => (turn(), null);
  const [tapped, setTapped] = createSignal<Draft>(untilNextTurn);
  const [whyNot, setWhyNot] = createSignal<string | null>(untilNextTurn);
  const [claiming, setClaiming] = createSignal(false);
  const sheetWanted = createMemo<boolean>((before) => before || claiming());
  const [consulting, setConsulting] = createSignal(false);
  const notebook = createNotebook(props, () => tapped() !== null || claiming() || consulting());
  soundMoves(props, soundOf);

  const draft = createMemo(() => surviving(view(), tapped()));
  const choosing = (): boolean => props.active && !props.pending && turn() === view().seat;
  const mustClaim = (): boolean => choosing() && legal(view()).length === 0;
  const showsHand = (): boolean => props.active || view().hand.length > 0;
  const known = createMemo(() => {
    const { seat, hand } = view();
    return new Map(seat === null ? [] : hand.map((card) => [card, seat]));
  });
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
  const claimable = (): string => listed(certainClaims(view(), notebook.known()).map(halfSuitName));
  const ready = (): boolean => choosing() && wholeMove(draft()) !== null;

  function justWon(): Card | null {
    const last = props.log.at(-1);
    return last?.event.kind === "ask" && last.event.hit && last.seat === view().seat
      ? last.event.card
      : null;
  }

  function prompt(): string {
    if (props.pending) return underWay(props.pending, props.voice);
    const certain = chances().get(targetOf(draft()) ?? -1) === 1;
    return props.active ? promptFor(view(), draft(), props.voice, certain) : "";
  }

  function choose(result: Result<Draft>): void {
    if (props.pending) return;
    setWhyNot(result.ok ? null : result.message);
    setTapped(result.ok ? result.value : backToCard(draft()));
  }

  function confirm(): void {
    const move = wholeMove(draft());
    if (move) props.onMove(move);
    setTapped(null);
  }

  function openClaim(): void {
    const { seat, open } = view();
    if (seat === null || props.pending) return;
    // An empty claim draws only the objections that would meet any claim.
    const refusal = objection(view(), seat, { kind: "claim", half: open[0], holders: [] });
    setWhyNot(refusal ? refusal.message : null);
    setClaiming(!refusal);
  }

  function claim(move: Claim): void {
    setClaiming(false);
    // Confirm lies under the sheet's button, so it must have nothing to send.
    setTapped(backToCard(draft()));
    props.onMove(move);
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
            confirming: ready() || props.pending !== null,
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
            whenEmpty={emptyHandNote(view())}
            onTap={(card) => choose(tapCard(view(), draft(), card))}
          />
        </Show>
        <Ring
          scene={props.scene}
          log={props.log}
          voice={props.voice}
          counts={view().counts}
          turn={turn()}
          targets={choosing() ? targetsFor(view(), draft()) : []}
          picked={targetOf(props.pending ?? draft())}
          chances={chances()}
          onTap={(seat) => choose(tapSeat(view(), draft(), seat))}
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
          problem={props.pending ? null : whyNot()}
          active={props.active}
          ready={ready()}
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
                open={claiming()}
                view={view()}
                seat={player().seat}
                log={props.log}
                voice={props.voice}
                known={known()}
                notebook={notebook.offered() ? notebook : undefined}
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
