import type { Game } from "../game.ts";
import { newSeed } from "../proof/hashes.ts";
import { refuse, type Refusal } from "../refusal.ts";
import { blankTable } from "./lobby.ts";
import { seatedAt } from "./play.ts";
import type { Sitting } from "./sitting.ts";
import { newPerson, NOBODY, statusOf, type Occupant, type Table } from "./table.ts";

/** Settles on one id for the rematch, however many players ask for it. */
export function offerRematch({ table, random }: Sitting, by: string, id: string): Refusal | void {
  const seated = seatedAt(table, by);
  if (!seated.ok) return seated;
  if (statusOf(table) !== "over") return refuse("not-over", "Finish this game first.");
  table.rematch ??= { id, seed: newSeed(random) };
}

/** A table on the same terms, with the same bots, and each person's seat kept for them. */
export function rematchOf(
  old: Table,
  game: Game,
  { id, seed }: Pick<Table, "id" | "seed">,
  host: string,
  now: number,
): Table {
  const seats = old.seats.map((one): Occupant => {
    if (one.kind !== "person") return one;
    return one.profile.id === NOBODY ? { kind: "free" } : newPerson(one.profile, "invited");
  });
  return blankTable(
    game,
    {
      id,
      seed,
      host,
      seats,
      options: old.options,
      secondsPerMove: old.secondsPerMove,
      autoStart: true,
    },
    now,
  );
}
