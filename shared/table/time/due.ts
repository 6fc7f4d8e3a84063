import { LIMITS } from "../../limits.ts";
import { sightOf } from "../../self-play.ts";
import { DAY } from "../../time.ts";
import { endPause } from "../agreements/pause.ts";
import { type Draft, movesSince } from "../draft.ts";
import { lapse } from "../lobby/leaving.ts";
import { gatherBy, nextStale } from "../lobby/ready-check.ts";
import { notify } from "../notifications/outbox.ts";
import { timeOut } from "../people/absence.ts";
import { makeMove } from "../play/moves.ts";
import { followOrders } from "../play/plans.ts";
import { endPlay, botsThatMayMove } from "../play/turns.ts";
import {
  amendTurn,
  isShelved,
  personIn,
  statusOf,
  type TableState,
  turnOf,
  type Play,
} from "../state.ts";
import { deadlineOf } from "./clock.ts";

/** When the table next has something to do by itself, or `Infinity`. */
export function nextDue(table: TableState): number {
  const { play } = table;
  if (table.closed) return Infinity;
  const proposalEnds = play?.proposal?.lapsesAt ?? Infinity;
  if (play?.pause) return Math.min(play.pause.until, proposalEnds, nextStale(table));
  const times = play?.turns.flatMap((turn) => [turn.clock?.remindAt, deadlineOf(table, turn)]);
  return Math.min(
    lapsesAt(table),
    nextStale(table),
    proposalEnds,
    ...[play?.botsAt, play?.ordersAt, ...(times ?? [])].map((time) => time ?? Infinity),
  );
}

/** When an idle lobby closes, or an idle game is abandoned. */
export function lapsesAt(table: TableState): number {
  if (table.organiser && !table.play) return gatherBy(table);
  if (table.organiser && isShelved(table)) return table.changedAt + LIMITS.shelvedDays * DAY;
  const days = { open: LIMITS.lobbyDays, playing: LIMITS.idleGameDays, over: Infinity };
  return table.changedAt + days[statusOf(table)] * DAY;
}

/** Does what is due. It reads only stored state and the time, so running it twice is harmless. */
export function settle(draft: Draft): void {
  const { table, now } = draft;
  const { play } = table;
  const isDue = (time: number | null): boolean => time !== null && time <= now;
  if (!isDue(nextDue(table))) return;
  if (!play) return isDue(lapsesAt(table)) ? lapse(draft) : undefined;
  if (play.pause) return isDue(play.pause.until) ? endPause(draft, play, play.pause) : undefined;
  if (isDue(lapsesAt(table))) return endPlay(draft, play, { reason: "abandoned" });
  for (const turn of play.turns) {
    const { seat, clock } = turn;
    const person = personIn(table, seat);
    if (person && isDue(deadlineOf(table, turn))) {
      timeOut(draft, play, { seat, person });
    } else if (clock && isDue(clock.remindAt)) {
      amendTurn(table, seat, { clock: { ...clock, remindAt: null } });
      notify(draft, seat, { kind: "reminder", turn: turn.from });
    }
  }
  const ordered = isDue(play.ordersAt) && followOrders(draft, play);
  if (!ordered && isDue(play.botsAt)) moveOneBot(draft, play);
}

/** Lets one bot move, so that people can follow the game and never queue behind a run of them. */
function moveOneBot(draft: Draft, play: Play): void {
  const { table, game, random } = draft;
  const log = movesSince(draft, 0).map(({ n, seat, event }) => ({ n, seat, event }));
  play.botsAt = null;
  for (const { seat, level } of botsThatMayMove(draft, play)) {
    const move = game.bot(level, sightOf(game, play.state, seat, log), random);
    const turn = turnOf(table, seat);
    if (!move && !turn) continue;
    const by = turn?.missed ? "timeout" : personIn(table, seat) ? "stand-in" : null;
    if (!move || makeMove(draft, play, { seat, move, id: null, by }))
      throw new Error("A bot found no legal move.");
    return;
  }
}
