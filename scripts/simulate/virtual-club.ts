import { requestedClub } from "../../shared/club/organisers.ts";
import type { ClubCommand, ClubState } from "../../shared/club/state.ts";
import { takeReport } from "../../shared/club/tables.ts";
import { nextDue, transact } from "../../shared/club/transaction.ts";
import { gameOf } from "../../shared/games/index.ts";
import { newSeed } from "../../shared/proof/hashes.ts";
import type { NewClub } from "../../shared/protocol/club.ts";
import type { Random } from "../../shared/random.ts";
import { ORGANISER } from "../../shared/table/notifications/outbox.ts";
import { openOrdered, orderedTable, reportOf } from "../../shared/table/organised.ts";
import type { TableOrder } from "../../shared/table/organised.ts";
import { statusOf } from "../../shared/table/state.ts";
import { nextDue as nextDueAt } from "../../shared/table/time/due.ts";
import { VirtualTable } from "./virtual-table.ts";

/** The product's own club and table logic on a virtual clock. What they owe each other arrives at once. */
export class VirtualClub {
  /** Every table that it has opened, the earliest first. */
  readonly tables: VirtualTable[] = [];
  readonly #random: Random;
  readonly #beforeSeating?: ClubCommand;
  club: ClubState;
  now: number;

  constructor(request: NewClub, random: Random, now: number, beforeSeating?: ClubCommand) {
    const club = requestedClub("virtual", request, now);
    if (!club.ok) throw new Error(club.message);
    this.club = club.value;
    this.now = now;
    this.#random = random;
    this.#beforeSeating = beforeSeating;
  }

  get running(): VirtualTable[] {
    return this.tables.filter(({ table }) => statusOf(table) !== "over");
  }

  run(command?: ClubCommand): void {
    const change = transact(
      this.club,
      { now: this.now, random: this.#random },
      (draft) => command?.(draft) ?? this.#beforeSeating?.(draft),
    );
    if (!change.ok) throw new Error(`The club refused: ${change.message}`);
    this.club = { ...change.value, outbox: {} };
    for (const { id, order } of this.club.tables)
      if (order && !this.tables.some(({ table }) => table.id === id)) this.#open(order);
  }

  /** Passes on a table's report, if it owes one. */
  hear(virtual: VirtualTable): void {
    const { [ORGANISER]: owed, ...outbox } = virtual.table.outbox;
    if (!owed) return;
    virtual.table = { ...virtual.table, outbox };
    this.run((draft) => takeReport(draft, reportOf(virtual.table, virtual.game)));
  }

  /** Moves the clock on, settling what falls due as the alarms would. */
  advanceTo(time: number): void {
    while (this.now < time) {
      const { running } = this;
      const due = Math.min(nextDue(this.club), ...running.map(({ table }) => nextDueAt(table)));
      this.now = Math.max(this.now, Math.min(due, time));
      for (const virtual of running) {
        virtual.advanceTo(this.now);
        this.hear(virtual);
      }
      if (nextDue(this.club) <= this.now) this.run();
    }
  }

  #open(order: TableOrder): void {
    const game = gameOf(order);
    const table = orderedTable(order, game, newSeed(this.#random), this.now);
    const virtual = new VirtualTable(game, table, this.#random, this.now);
    this.tables.push(virtual);
    virtual.run(openOrdered);
    this.hear(virtual);
  }
}
