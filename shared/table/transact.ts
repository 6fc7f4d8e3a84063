import { ok, type Result } from "../refusal.ts";
import type { LoggedMove } from "./log.ts";
import { fillOutbox } from "./outbox.ts";
import type { Command, Sitting, Surroundings } from "./sitting.ts";
import type { Table } from "./table.ts";

/** A table's next state and the moves that led to it. They are saved together or not at all. */
export interface Change {
  readonly table: Table;
  readonly moves: readonly LoggedMove[];
}

/** Runs a command on a copy of the table, and notes all that the change owes to its players. */
export function transact(before: Table, around: Surroundings, command: Command): Result<Change> {
  const sitting: Sitting = { ...around, table: draftOf(before), moves: [], notices: new Map() };
  const refusal = command(sitting);
  if (refusal) return refusal;
  sitting.table.rev++;
  sitting.table.changedAt = around.now;
  fillOutbox(before, sitting);
  return ok({ table: sitting.table, moves: sitting.moves });
}

/** Copies as deep as commands write. Whatever is `readonly` is replaced whole, and can be shared. */
function draftOf(table: Table): Table {
  return {
    ...table,
    seats: table.seats.map((occupant) => ({ ...occupant })),
    play: table.play && { ...table.play },
    outbox: { ...table.outbox },
  };
}
