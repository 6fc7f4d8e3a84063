import { diff, type Patch } from "../../shared/protocol/patch.ts";
import type { ServerMessage } from "../../shared/protocol/socket.ts";
import { commonPartOf, ownPartOf } from "../../shared/table/views/snapshot.ts";
import { linesFor } from "../../shared/table/views/visible.ts";
import { personIn, seatOf, type TableState } from "../../shared/table/state.ts";
import type { Change } from "../../shared/table/transaction.ts";
import { gameAt } from "./store.ts";

/** What sockets are told of one change. What is the same for every viewer is worked out once. */
export class Updates {
  readonly #before: TableState;
  readonly #change: Change;
  #forSpectators: string | undefined;
  #common: Patch | undefined;

  constructor(before: TableState, change: Change) {
    this.#before = before;
    this.#change = change;
  }

  /** Empty if this player sees no change. Those with no part in the table share one text. */
  textFor(player: string | null, saved?: string): string {
    const known = [this.#before, this.#change.table].some(
      (table) => seatOf(table, player) !== null || table.removed.some((id) => id === player),
    );
    if (known) return this.#write(player, saved);
    return (this.#forSpectators ??= this.#write(null));
  }

  #write(player: string | null, saved?: string): string {
    const before = this.#before;
    const { table, moves } = this.#change;
    const game = gameAt(table);
    const own = ownPartOf(table, game, player);
    this.#common ??= diff(commonPartOf(before, game), commonPartOf(table, game));
    const patch = this.#common.concat(diff(ownPartOf(before, game, player), own));
    // Even an empty update would tell of someone else's private change.
    if (patch.length === 0) return "";
    const log = linesFor(game, { ...own, ending: table.play?.ending ?? null }, moves);
    const person = personIn(table, own.you);
    const owed = person && table.outbox[person.profile.id]?.notices;
    const notice = owed?.some(({ rev }) => rev === table.rev) || undefined;
    return JSON.stringify({ type: "update", patch, log, saved, notice } satisfies ServerMessage);
  }
}
