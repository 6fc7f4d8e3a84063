import type { Game, Viewer } from "../../shared/game.ts";
import { gameOf } from "../../shared/games/index.ts";
import type { Refusal } from "../../shared/refusal.ts";
import { isSignedOut } from "../../shared/table/people/profiles.ts";
import { seatOf, type TableState } from "../../shared/table/state.ts";
import type { Env } from "../env.ts";
import { NO_SUCH_GAME, NOT_SIGNED_IN } from "../http/refusals.ts";
import type { Caller } from "../identity/token.ts";
import { TableRunner } from "./runner.ts";
import { answerIn } from "../language.ts";

/** A call that has passed the gate. */
export interface Call<Who extends Caller | null> {
  readonly runner: TableRunner;
  readonly table: TableState;
  readonly game: Game;
  readonly caller: Who;
  readonly seat: Viewer;
}

/** The only way to a table's state, so that a method must say whom it serves before it can read a thing. */
export class TableGate {
  readonly #runner: TableRunner;

  constructor(ctx: DurableObjectState, env: Env) {
    this.#runner = new TableRunner(ctx, env);
  }

  /** The Worker believes a token for ten minutes. A device that the table knows to be signed out is a stranger. */
  forAnyone<T>(
    claimed: Caller | null,
    language: string | undefined,
    work: (call: Call<Caller | null>) => T,
  ): T | Refusal {
    return this.forServer((runner) => {
      const { table } = runner;
      if (!table) return NO_SUCH_GAME;
      const caller = claimed && isSignedOut(table, claimed.player, claimed.device) ? null : claimed;
      const seat = seatOf(table, caller?.player ?? null);
      return work({ runner, table, game: gameOf(table), caller, seat });
    }, language);
  }

  forPlayer<T>(
    claimed: Caller | null,
    language: string | undefined,
    work: (call: Call<Caller>) => T,
  ): T | Refusal {
    return this.forAnyone(claimed, language, ({ caller, ...call }) =>
      caller ? work({ ...call, caller }) : NOT_SIGNED_IN,
    );
  }

  /** For the runtime, for other objects, and for a caller whom their own `Player` has just checked. */
  forServer<T>(work: (runner: TableRunner) => T, language?: string): T {
    this.#runner.wake();
    return answerIn(language, () => work(this.#runner));
  }
}
