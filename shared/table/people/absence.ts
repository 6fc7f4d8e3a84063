import type { Seat } from "../../game.ts";
import { refuse, type Refusal } from "../../refusal.ts";
import type { Draft } from "../draft.ts";
import * as m from "../messages.ts";
import { notify, notifyAll } from "../notifications/outbox.ts";
import { PAUSED, playingAt } from "../play/moves.ts";
import { setPlanAside } from "../play/plans.ts";
import { callBots, endPlay } from "../play/turns.ts";
import { amendTurn, humansAt, isGone, personIn, turnOf, type Play, type Seated } from "../state.ts";
import { clockFor, replaceableAt } from "../time/clock.ts";
import { hasMuted } from "./talk.ts";

const MISSES_BEFORE_STAND_IN = 2;
const NOT_AWAITED = refuse("not-awaited", m.notAwaited);

/** A bot finishes the turn, and keeps the seat if this was one miss too many. */
export function timeOut(draft: Draft, play: Play, { seat, person }: Seated): void {
  if (draft.table.bankSeconds) person.bank = 0;
  amendTurn(draft.table, seat, { clock: null, missed: true });
  if (++person.misses >= MISSES_BEFORE_STAND_IN) seatStandIn(draft, play, { seat, person });
  else notify(draft, seat, { kind: "timeout" });
  play.botsAt = draft.now;
}

export function seatStandIn(draft: Draft, play: Play, seated: Seated): void {
  handToBot(draft, play, seated, "absent");
  notify(draft, seated.seat, { kind: "stand-in" });
  notifyAll(draft, { kind: "absent", seat: seated.seat }, seated.person.profile.id);
}

export function handToBot(
  draft: Draft,
  play: Play,
  { seat, person }: Seated,
  presence: "absent" | "resigned",
): void {
  Object.assign(person, { presence, offer: null });
  setPlanAside(person);
  amendTurn(draft.table, seat, { clock: null });
  callBots(draft, play);
}

export function callStandIn(draft: Draft, by: string, seat: Seat): Refusal | void {
  const { table, now } = draft;
  const playing = playingAt(table, by);
  if (!playing.ok) return playing;
  if (playing.value.play.pause) return PAUSED;
  if (table.secondsPerMove !== null) return refuse("too-soon", m.clockSeatsStandIn);
  const person = personIn(table, seat);
  const from = replaceableAt(table, turnOf(table, seat));
  if (!person || from === null || seat === playing.value.seat) return NOT_AWAITED;
  if (now < from) return refuse("too-soon", m.tooSoonForStandIn);
  seatStandIn(draft, playing.value.play, { seat, person });
  draft.owed.delete(by);
}

export function comeBack(draft: Draft, by: string): Refusal | void {
  const playing = playingAt(draft.table, by);
  if (!playing.ok) return playing;
  if (playing.value.person.presence === "absent")
    takeSeatBack(draft, playing.value.play, playing.value);
}

export function takeSeatBack(draft: Draft, play: Play, { seat, person }: Seated): void {
  Object.assign(person, { presence: "here", misses: 0, offer: null });
  amendTurn(draft.table, seat, {
    clock: clockFor(draft.table, seat, draft.now),
    missed: false,
  });
  callBots(draft, play);
}

export function resign(draft: Draft, by: string): Refusal | void {
  const playing = playingAt(draft.table, by);
  if (!playing.ok) return playing;
  const { seat, play } = playing.value;
  if (draft.table.seats.length === 2) endPlay(draft, play, { reason: "resigned", seat });
  else {
    handToBot(draft, play, playing.value, "resigned");
    notifyAll(draft, { kind: "resigned", seat });
    endIfAbandoned(draft, play);
  }
  draft.owed.delete(by);
}

/** A game that nobody can come back to ends on the score. */
export function endIfAbandoned(draft: Draft, play: Play): void {
  if (humansAt(draft.table).every(({ person }) => isGone(person))) {
    endPlay(draft, play, { reason: "abandoned" });
  }
}

export function nudge(draft: Draft, by: string, seat: Seat): Refusal | void {
  const { table } = draft;
  const playing = playingAt(table, by);
  if (!playing.ok) return playing;
  if (playing.value.play.pause) return PAUSED;
  const [person, turn] = [personIn(table, seat), turnOf(table, seat)];
  if (!person || !turn?.clock || seat === playing.value.seat) return NOT_AWAITED;
  if (turn.nudged) return refuse("already-nudged", m.alreadyNudged);
  amendTurn(table, seat, { nudged: true });
  if (hasMuted(draft, seat, by)) return;
  notify(draft, seat, { kind: "nudge", turn: turn.from, from: playing.value.seat });
}
