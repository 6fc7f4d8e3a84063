import type { Game, Seat, Sight } from "../../shared/game.ts";
import type { NewGame } from "../../shared/protocol/requests.ts";
import type { Random } from "../../shared/random.ts";
import { sightOf } from "../../shared/self-play.ts";
import { nextDue, settle } from "../../shared/table/time/due.ts";
import { newSeed } from "../../shared/proof/hashes.ts";
import { join, requestedTable } from "../../shared/table/lobby/lobby.ts";
import { logOf, type LoggedMove, type Command } from "../../shared/table/draft.ts";
import type { Rest } from "../../shared/table/time/rest.ts";
import type { Profile, TableState } from "../../shared/table/state.ts";
import { NO_TALK } from "../../shared/table/people/talk.ts";
import { transact } from "../../shared/table/transaction.ts";
import { SECOND } from "../../shared/time.ts";

/** The product's own table logic, held in memory and run on a virtual clock. */
export class VirtualTable {
  readonly game: Game;
  readonly moves: LoggedMove[] = [];
  readonly #random: Random;
  table: TableState;
  now: number;

  constructor(game: Game, table: TableState, random: Random, now: number) {
    this.game = game;
    this.table = table;
    this.now = now;
    this.#random = random;
  }

  run(command: Command): void {
    const { game, now } = this;
    const around = {
      game,
      now,
      log: logOf(this.moves),
      readTalk: () => NO_TALK,
      random: this.#random,
      botPace: SECOND,
    };
    const change = transact(this.table, around, command);
    if (!change.ok) throw new Error(`The table refused: ${change.message}`);
    this.table = change.value.table;
    this.moves.push(...change.value.moves);
  }

  /** Moves the clock on, settling what falls due as the alarm would. */
  advanceTo(time: number): void {
    for (let due = nextDue(this.table); due <= time; due = nextDue(this.table)) {
      this.now = due;
      this.run(settle);
    }
    this.now = time;
  }

  sight(seat: Seat): Sight {
    if (!this.table.play) throw new Error("The game has not begun.");
    return sightOf(this.game, this.table.play.state, seat, this.moves);
  }
}

/** A table that a host has made and everyone has joined. A player's id is their seat. */
export function seatedTable(
  game: Game,
  request: NewGame,
  rest: Rest,
  random: Random,
  now: number,
): VirtualTable {
  const table = requestedTable({ id: "virtual", seed: newSeed(random) }, game, request, "0", now);
  if (!table.ok) throw new Error(table.message);
  const virtual = new VirtualTable(game, table.value, random, now);
  for (let seat = 0; seat < request.seats; seat++)
    virtual.run((draft) => join(draft, virtualProfile(seat, rest)));
  return virtual;
}

export function virtualProfile(n: number, rest: Rest): Profile {
  return { id: String(n), rev: 0, name: `Seat ${n}`, rest, reachable: true, signedOut: [] };
}
