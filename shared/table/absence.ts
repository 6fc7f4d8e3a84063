import type { Seat } from "../game.ts";
import { refuse, type Refusal } from "../refusal.ts";
import { clockFor, replaceableAt } from "./clock.ts";
import { notify, notifyAll } from "./outbox.ts";
import { setPlanAside } from "./planning.ts";
import { playingAt } from "./play.ts";
import type { Sitting } from "./sitting.ts";
import { amendTurn, isGone, peopleAt, personIn, turnOf, type Play, type Seated } from "./table.ts";
import { talkIn } from "./talk.ts";
import { callBots, endPlay } from "./turns.ts";

const MISSES_BEFORE_STAND_IN = 2;
const NOT_AWAITED = refuse("not-awaited", "The game is not waiting for them.");

/** A bot finishes the turn, and keeps the seat if this was one miss too many. */
export function timeOut(sitting: Sitting, play: Play, { seat, person }: Seated): void {
  amendTurn(sitting.table, seat, { clock: null, missed: true });
  if (++person.misses >= MISSES_BEFORE_STAND_IN) seatStandIn(sitting, play, { seat, person });
  else notify(sitting, seat, { kind: "timeout" });
  play.botsAt = sitting.now;
}

function seatStandIn(sitting: Sitting, play: Play, seated: Seated): void {
  handToBot(sitting, play, seated, "absent");
  notify(sitting, seated.seat, { kind: "stand-in" });
  notifyAll(sitting, { kind: "absent", seat: seated.seat }, seated.person.profile.id);
}

export function handToBot(
  sitting: Sitting,
  play: Play,
  { seat, person }: Seated,
  presence: "absent" | "resigned",
): void {
  Object.assign(person, { presence, offer: null });
  setPlanAside(person);
  amendTurn(sitting.table, seat, { clock: null });
  callBots(sitting, play);
}

export function callStandIn(sitting: Sitting, by: string, seat: Seat): Refusal | void {
  const { table, now } = sitting;
  const playing = playingAt(table, by);
  if (!playing.ok) return playing;
  if (table.secondsPerMove !== null)
    return refuse("too-soon", "The clock seats a stand-in at this table.");
  const person = personIn(table, seat);
  const from = replaceableAt(table, turnOf(table, seat));
  if (!person || from === null || seat === playing.value.seat) return NOT_AWAITED;
  if (now < from)
    return refuse("too-soon", "A bot can stand in once they have been away seven days.");
  seatStandIn(sitting, playing.value.play, { seat, person });
  sitting.owed.delete(by);
}

export function comeBack(sitting: Sitting, by: string): Refusal | void {
  const playing = playingAt(sitting.table, by);
  if (!playing.ok) return playing;
  if (playing.value.person.presence === "absent")
    takeSeatBack(sitting, playing.value.play, playing.value);
}

export function takeSeatBack(sitting: Sitting, play: Play, { seat, person }: Seated): void {
  Object.assign(person, { presence: "here", misses: 0, offer: null });
  amendTurn(sitting.table, seat, {
    clock: clockFor(sitting.table, seat, sitting.now),
    missed: false,
  });
  callBots(sitting, play);
}

export function resign(sitting: Sitting, by: string): Refusal | void {
  const playing = playingAt(sitting.table, by);
  if (!playing.ok) return playing;
  const { seat, play } = playing.value;
  if (sitting.table.seats.length === 2) endPlay(sitting, play, { reason: "resigned", seat });
  else {
    handToBot(sitting, play, playing.value, "resigned");
    notifyAll(sitting, { kind: "resigned", seat });
    endIfAbandoned(sitting, play);
  }
  sitting.owed.delete(by);
}

/** A game that nobody can come back to ends on the score. */
export function endIfAbandoned(sitting: Sitting, play: Play): void {
  if (peopleAt(sitting.table).every(({ person }) => isGone(person))) {
    endPlay(sitting, play, { reason: "abandoned" });
  }
}

export function nudge(sitting: Sitting, by: string, seat: Seat): Refusal | void {
  const { table } = sitting;
  const playing = playingAt(table, by);
  if (!playing.ok) return playing;
  const [person, turn] = [personIn(table, seat), turnOf(table, seat)];
  if (!person || !turn?.clock || seat === playing.value.seat) return NOT_AWAITED;
  if (turn.nudged) return refuse("already-nudged", "They have been nudged once this turn.");
  amendTurn(table, seat, { nudged: true });
  if (talkIn(sitting).muted[person.profile.id]?.includes(by)) return;
  notify(sitting, seat, { kind: "nudge", turn: turn.from, from: playing.value.seat });
}
