import { LIMITS } from "../../limits.ts";
import { refuse, type Refusal } from "../../refusal.ts";
import { DAY, HOUR, MINUTE } from "../../time.ts";
import type { Draft } from "../draft.ts";
import { notify, notifyAll } from "../notifications/outbox.ts";
import { playingAt } from "../play/moves.ts";
import { callBots } from "../play/turns.ts";
import type { Play } from "../state.ts";
import { clockTime, retimed } from "../time/clock.ts";
import { afterWaking, restApplies, wakingBetween } from "../time/rest.ts";
import * as m from "./messages.ts";

export interface Pause {
  readonly since: number;
  /** When it ends by itself. */
  readonly until: number;
}

/** The longer people have been away, the longer they need to come back. */
const NOTICE = { share: 1 / 4, leastLive: 2 * MINUTE, least: HOUR, most: 12 * HOUR };

export function beginPause(draft: Draft, play: Play): void {
  const { table, now } = draft;
  play.pause = { since: now, until: now + LIMITS.pauseDays * DAY };
  holdClocks(play, clockTime(table, now), play.pause.until);
  table.changedAt = now;
  notifyAll(draft, { kind: "paused" });
}

export function resume(draft: Draft, by: string): Refusal | void {
  const playing = playingAt(draft.table, by);
  if (!playing.ok) return playing;
  const { play } = playing.value;
  if (!play.pause) return refuse("not-paused", m.notPaused);
  endPause(draft, play, play.pause, by);
}

/** Anyone may move at once, but no clock runs until everyone has had notice. */
export function endPause(draft: Draft, play: Play, { since, until }: Pause, by?: string): void {
  const { table, now } = draft;
  const least = restApplies(table.secondsPerMove) ? NOTICE.least : NOTICE.leastLive;
  const notice = Math.min(NOTICE.most, Math.max(least, Math.round((now - since) * NOTICE.share)));
  delete play.pause;
  // An alarm may ring late, and the clocks were still held for `until`.
  holdClocks(play, until, now + notice);
  table.changedAt = now;
  callBots(draft, play);
  notifyAll(draft, { kind: "resumed" }, by);
  for (const { seat, from, clock } of play.turns) {
    if (clock) notify(draft, seat, { kind: "turn", turn: from });
  }
}

/** Makes every clock go on at `until`, with the waking time that it had left at `from`. */
function holdClocks(play: Play, from: number, until: number): void {
  play.turns = play.turns.map((turn) => {
    const { clock } = turn;
    if (!clock) return turn;
    // What is due already moves too, or its lateness would pass for an outage.
    const moved = (time: number): number =>
      afterWaking(clock.rest, until, Math.max(0, wakingBetween(clock.rest, from, time)));
    return { ...turn, clock: retimed(clock, moved) };
  });
  play.clocksFrom = until;
}
