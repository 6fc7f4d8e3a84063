import { checkLink } from "../../shared/club/members.ts";
import * as m from "../../shared/club/messages.ts";
import { memberOf, type ClubState } from "../../shared/club/state.ts";
import { refuse, type Refusal } from "../../shared/refusal.ts";
import type { Env } from "../env.ts";
import { NOT_SIGNED_IN } from "../http/refusals.ts";
import type { Caller } from "../identity/token.ts";
import { answerIn } from "../language.ts";
import { ClubRunner } from "./runner.ts";

export const NO_SUCH_CLUB = refuse("no-such-club", m.noSuchClub);

/** Who is looking at a club, and the key of the link that they came by. */
export interface Visit {
  readonly caller: Caller | null;
  readonly key?: string;
  readonly language?: string;
}

/** A call that has passed the gate. */
export interface Call<Who extends string | null> {
  readonly runner: ClubRunner;
  readonly club: ClubState;
  readonly player: Who;
}

/** The only way to a club's state, so that a method must say whom it serves before it can read a thing. */
export class ClubGate {
  readonly #runner: ClubRunner;

  constructor(ctx: DurableObjectState, env: Env) {
    this.#runner = new ClubRunner(ctx, env);
  }

  /** For a member, or anyone who has the club's current link. */
  forVisitor<T>(
    { caller, key, language }: Visit,
    work: (call: Call<string | null>) => T,
  ): T | Refusal {
    return this.#forAnyone(
      caller,
      language,
      (call) => checkLink(call.club, call.player, key) ?? work(call),
    );
  }

  /** For anyone who is signed in. The work checks that they are a member. */
  forPlayer<T>(
    caller: Caller,
    language: string | undefined,
    work: (call: Call<string>) => T,
  ): T | Refusal {
    return this.#forAnyone(caller, language, ({ player, ...call }) =>
      player === null ? NOT_SIGNED_IN : work({ ...call, player }),
    );
  }

  /** For the runtime, for other objects, and for a caller whom their own `Player` has just checked. */
  forServer<T>(work: (runner: ClubRunner) => T, language?: string): T {
    this.#runner.wake();
    return answerIn(language, () => work(this.#runner));
  }

  /** The Worker believes a token for ten minutes. A device that the club knows to be signed out is a stranger. */
  #forAnyone<T>(
    caller: Caller | null,
    language: string | undefined,
    work: (call: Call<string | null>) => T,
  ): T | Refusal {
    return this.forServer((runner) => {
      const { club } = runner;
      if (!club) return NO_SUCH_CLUB;
      const isOut =
        !caller || memberOf(club, caller.player)?.profile.signedOut.includes(caller.device);
      return work({ runner, club, player: isOut ? null : caller.player });
    }, language);
  }
}
