import type { Rulebook } from "../../game.ts";
import { verdictFor } from "../../outcome.ts";
import type { GameSummary } from "../../protocol/snapshot.ts";
import { deadlineOf } from "../time/clock.ts";
import {
  isFull,
  isShelved,
  isUnfilled,
  shownName,
  storedNameOf,
  personIn,
  runningTurn,
  seatOf,
  statusOf,
  turnOf,
  type Seated,
  type TableState,
} from "../state.ts";

/** The table as a row of a player's list, or `null` if they have no seat at it. */
export function summaryOf(
  table: TableState,
  rulebook: Rulebook,
  player: string,
): GameSummary | null {
  const seat = seatOf(table, player);
  const person = personIn(table, seat);
  if (seat === null || !person) return null;
  const resigned = person.presence === "resigned";
  const outcome = table.play?.outcome;
  const awaited = awaitedOf(table, { seat, person });
  return {
    id: table.id,
    game: table.game,
    status: resigned ? "over" : statusOf(table),
    yourMove: awaited === "move",
    awaited,
    deadline: deadlineOf(table, turnOf(table, seat)),
    others: table.seats.flatMap((one, other) =>
      one.kind === "free" || other === seat ? [] : storedNameOf(one),
    ),
    freeSeats: table.seats.filter(isUnfilled).length,
    presence: person.presence,
    shelved: isShelved(table),
    outcome: outcome ? verdictFor(outcome, rulebook, seat) : resigned ? "lost" : null,
    updatedAt: table.changedAt,
  };
}

/** A stored row as its reader gets it. */
export function shownSummary(summary: GameSummary): GameSummary {
  return { ...summary, others: summary.others.map(shownName) };
}

function awaitedOf(table: TableState, { seat, person }: Seated): GameSummary["awaited"] {
  if (runningTurn(table, seat) !== null) return "move";
  if (person.presence === "invited") return "join";
  if (person.presence === "absent" && statusOf(table) === "playing") return "return";
  return !table.play && isFull(table) && person.profile.id === table.host ? "start" : null;
}
