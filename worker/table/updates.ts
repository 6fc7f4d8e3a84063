import type { Viewer } from "../../shared/game.ts";
import { diff, type Patch } from "../../shared/protocol/patch.ts";
import type { ServerMessage } from "../../shared/protocol/socket.ts";
import { commonPartOf, ownPartOf } from "../../shared/table/views/snapshot.ts";
import { linesFor } from "../../shared/table/views/visible.ts";
import { personIn, type TableState } from "../../shared/table/state.ts";
import type { Change } from "../../shared/table/transaction.ts";
import { gameAt } from "./store.ts";

/** What sockets are told of one change. What is the same for every viewer is worked out once. */
export class Updates {
  readonly #before: TableState;
  readonly #change: Change;
  readonly #texts = new Map<Viewer, string>();
  #common: Patch | undefined;

  constructor(before: TableState, change: Change) {
    this.#before = before;
    this.#change = change;
  }

  /** For a viewer who `was` in one seat and `is` in another, or the same. Empty if they see no change. */
  textFor(was: Viewer, is: Viewer, saved?: string): string {
    if (was !== is || saved !== undefined) return this.#write(was, is, saved);
    const text = this.#texts.get(is) ?? this.#write(was, is);
    this.#texts.set(is, text);
    return text;
  }

  #write(was: Viewer, is: Viewer, saved?: string): string {
    const before = this.#before;
    const { table, moves } = this.#change;
    const game = gameAt(table);
    const own = ownPartOf(table, game, is);
    this.#common ??= diff(commonPartOf(before, game), commonPartOf(table, game));
    const patch = this.#common.concat(diff(ownPartOf(before, game, was), own));
    // Even an empty update would tell of someone else's private change.
    if (patch.length === 0) return "";
    const log = linesFor(game, { ...own, ending: table.play?.ending ?? null }, moves);
    const person = personIn(table, is);
    const owed = person && table.outbox[person.profile.id]?.notices;
    const notice = owed?.some(({ rev }) => rev === table.rev) || undefined;
    return JSON.stringify({ type: "update", patch, log, saved, notice } satisfies ServerMessage);
  }
}
