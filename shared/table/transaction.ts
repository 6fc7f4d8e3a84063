import type { Game, Seat } from "../game.ts";
import { ok, type Result } from "../refusal.ts";
import { reviewProposal } from "./agreements/proposals.ts";
import type { LoggedMove, Command, Draft, TableContext } from "./draft.ts";
import { passHostOn } from "./lobby/leaving.ts";
import { followCheck } from "./lobby/ready-check.ts";
import { reportRematch } from "./lobby/rematch.ts";
import { followRequests } from "./lobby/seat-requests.ts";
import { fillOutbox } from "./notifications/outbox.ts";
import { reportToOrganiser } from "./organised.ts";
import type { Talk } from "./people/talk.ts";
import { moveAutomatically } from "./play/plans.ts";
import { personIn, statusOf, type TableState } from "./state.ts";
import { commonPartOf } from "./views/snapshot.ts";

/** A table's next state and the moves that led to it. They are saved together or not at all. */
export interface Change {
  readonly table: TableState;
  readonly moves: readonly LoggedMove[];
  readonly talk?: Talk;
}

/** Runs a command on a copy of the table, then the moves that it sets off, and notes what is owed. */
export function transact(
  before: TableState,
  around: TableContext,
  command: Command,
): Result<Change> {
  const table = draftOf(before);
  const draft: Draft = {
    ...around,
    before,
    table,
    moves: [],
    owed: new Map(),
  };
  const refusal = command(draft);
  if (refusal) return refusal;
  followCheck(draft);
  if (statusOf(table) === "playing") passHostOn(table);
  reviewProposal(draft);
  moveAutomatically(draft);
  followRequests(draft);
  const { moves, talk } = draft;
  if (moves.length > 0 || attendance(before) !== attendance(table)) table.changedAt = around.now;
  // A page is given each line's author as a seat.
  if (table.seats.some((_, seat) => playerIn(before, seat) !== playerIn(table, seat)))
    table.talkRev++;
  if (moves.length > 0 || publicFace(before, around.game) !== publicFace(table, around.game))
    table.rev++;
  reportRematch(draft);
  reportToOrganiser(draft);
  fillOutbox(draft);
  // Saving costs a row, which a command that changed nothing need not pay.
  const same = table.rev === before.rev && JSON.stringify(table) === JSON.stringify(before);
  return ok({ table: same ? before : table, moves, talk });
}

/** What every seat can see. Only a change to this raises the revision, which so gives no secret away. */
function publicFace(table: TableState, game: Game): string {
  return JSON.stringify([commonPartOf(table, game), table.talkRev, table.rematch, table.closed]);
}

function playerIn(table: TableState, seat: Seat): string | undefined {
  return personIn(table, seat)?.profile.id;
}

function attendance(table: TableState): string {
  return (
    statusOf(table) +
    table.seats.map((one) => (one.kind === "person" ? one.presence : one.kind)).join()
  );
}

/** Copies as deep as commands write. Whatever is `readonly` is replaced whole, and can be shared. */
function draftOf(table: TableState): TableState {
  return {
    ...table,
    seats: table.seats.map((occupant) => ({ ...occupant })),
    play: table.play && { ...table.play },
    outbox: { ...table.outbox },
  };
}
