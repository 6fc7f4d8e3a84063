import { gameOf } from "../../shared/games/index.ts";
import { rematchStatusOf, type RematchStatus } from "../../shared/table/lobby/rematch.ts";
import {
  attempted,
  entryDue,
  NEXT_TABLE,
  ORGANISER,
  PREVIOUS_TABLE,
  recipientsDue,
  type OutboxEntry,
  type TableUpdate,
} from "../../shared/table/notifications/outbox.ts";
import { worded } from "../../shared/table/notifications/words.ts";
import { reportOf } from "../../shared/table/organised.ts";
import { inviterOf, languageAt, personOf, type TableState } from "../../shared/table/state.ts";
import { restApplies } from "../../shared/table/time/rest.ts";
import { companyOf } from "../../shared/table/views/company.ts";
import { summaryOf } from "../../shared/table/views/summary.ts";
import { clubOf, type Env, playerOf, queueOf, tableOf } from "../env.ts";
import { answerIn } from "../language.ts";
import { sendEach } from "../outbox.ts";
import type { TableSockets } from "./sockets.ts";
import type { TableStore } from "./store.ts";

type Choice = (recipient: string, entry: OutboxEntry) => boolean;
type RematchListener = (id: string, status: RematchStatus) => void;

/** Carries a table's outbox to other objects, and erases a closed table once that is done. */
export class OutboxSender {
  readonly #env: Env;
  readonly #store: TableStore;
  readonly #sockets: TableSockets;
  readonly #onRematch: RematchListener;

  constructor(env: Env, store: TableStore, sockets: TableSockets, onRematch: RematchListener) {
    this.#env = env;
    this.#store = store;
    this.#sockets = sockets;
    this.#onRematch = onRematch;
  }

  nextDue(table: TableState): number {
    if (isFinishedWith(table)) return 0;
    return Math.min(...Object.entries(table.outbox).map(([id, entry]) => this.#dueAt(id, entry)));
  }

  async sendDue(): Promise<void> {
    const { table } = this.#store;
    const now = Date.now();
    if (!table || this.nextDue(table) > now) return;
    const due = recipientsDue(table, now, (id) => this.#sockets.isConnected(id));
    await this.#send((id) => due.includes(id));
  }

  /** Sends what a player may look at next, due or not. A notification still waits for a page that may show it. */
  sendFor(player?: string): Promise<void> {
    return this.#send(
      (id, { notices, rowFirst }) =>
        id === PREVIOUS_TABLE ||
        id === ORGANISER ||
        (id === player && (notices.length === 0 || rowFirst || !this.#sockets.isConnected(id))),
    );
  }

  async #send(isChosen: Choice): Promise<void> {
    if (!this.#store.table) return;
    const table = this.#sockets.withoutSeenNotifications(this.#store.table);
    const chosen = Object.keys(table.outbox).filter((id) => isChosen(id, table.outbox[id]));
    const attempts = await sendEach(table.outbox, chosen, (id, entry) =>
      this.#deliver(table, id, entry),
    );
    if (!this.#store.table) return;
    const latest = attempted(this.#store.table, attempts, Date.now());
    if (isFinishedWith(latest)) await this.#store.erase();
    else if (chosen.length > 0) this.#store.save({ table: latest, moves: [] });
  }

  async #deliver(table: TableState, recipient: string, entry: OutboxEntry): Promise<void> {
    const { id, previous, rematch, organiser } = table;
    if (recipient === PREVIOUS_TABLE) {
      if (previous) await tableOf(this.#env, previous).rematchChanged(id, rematchStatusOf(table));
    } else if (recipient === NEXT_TABLE) {
      if (rematch) this.#onRematch(rematch.id, await tableOf(this.#env, rematch.id).follow(id));
    } else if (recipient === ORGANISER && organiser) {
      const report = reportOf(table, gameOf(table));
      await (organiser.kind === "club"
        ? clubOf(this.#env, organiser.id).report(report)
        : queueOf(this.#env, organiser.id).takeReport(report));
    } else {
      await playerOf(this.#env, recipient).takeUpdate(
        this.updateFor(table, recipient, entry.rowFirst ? [] : entry.notices),
      );
    }
  }

  updateFor(table: TableState, player: string, notices: OutboxEntry["notices"]): TableUpdate {
    const language = languageAt(table, player);
    const person = personOf(table, player);
    return {
      table: table.id,
      game: table.game,
      createdAt: table.createdAt,
      rev: table.rev,
      sentAt: Date.now(),
      profileRev: person?.profile.rev ?? null,
      summary: summaryOf(table, gameOf(table), player),
      company: companyOf(table, gameOf(table), player),
      invitedBy: inviterOf(table, person),
      canWait: restApplies(table.secondsPerMove),
      language,
      notifications: answerIn(language, () =>
        worded(table, this.#store.readable(table), player, notices),
      ),
    };
  }

  #dueAt(id: string, entry: OutboxEntry): number {
    return entryDue(entry, this.#sockets.isConnected(id));
  }
}

function isFinishedWith({ closed, outbox }: TableState): boolean {
  return closed && Object.keys(outbox).length === 0;
}
