import { DurableObject } from "cloudflare:workers";
import { perform, type ClubAction } from "../../shared/club/actions.ts";
import { standingsCsv } from "../../shared/club/csv.ts";
import { membershipOf, type MembershipExport } from "../../shared/club/export.ts";
import {
  checkLink,
  erasePlayer,
  join,
  mergePlayer,
  updateProfile,
} from "../../shared/club/members.ts";
import { NO_NIGHT } from "../../shared/club/night/attendance.ts";
import { calendarOf } from "../../shared/club/night/calendar.ts";
import { memberOf, type ClubCommand, type ClubState } from "../../shared/club/state.ts";
import { takeReport } from "../../shared/club/tables.ts";
import { clubPreviewOf, standingsIn, viewOf } from "../../shared/club/view.ts";
import type { ClubView, JoinClub, SeasonStandings } from "../../shared/protocol/club.ts";
import { ok, type Result } from "../../shared/refusal.ts";
import type { TableReport } from "../../shared/table/organised.ts";
import type { Profile } from "../../shared/table/state.ts";
import type { Preview } from "../../shared/table/views/summary.ts";
import type { Env } from "../env.ts";
import type { Caller } from "../identity/token.ts";
import { answerIn } from "../language.ts";
import { ClubGate, NO_SUCH_CLUB, type Visit } from "./gate.ts";
import type { ClubRunner } from "./runner.ts";

/** One group. Each method passes the gate, and then calls the club's rules in `shared/club`. */
export class Club extends DurableObject<Env> {
  readonly #gate = new ClubGate(this.ctx, this.env);

  /** Opens the club with its founder as organiser. A repeat changes nothing. */
  found(requested: ClubState, founder: Profile, language?: string): Promise<Result<ClubView>> {
    return this.#gate.forServer(async (runner) => {
      if (!runner.stored) runner.run((draft) => join(draft, founder), requested);
      await runner.sendFor(founder.id);
      const { club } = runner;
      if (!club) return NO_SUCH_CLUB;
      return (
        checkLink(club, founder.id) ?? answerIn(language, () => seen({ club, player: founder.id }))
      );
    }, language);
  }

  view(visit: Visit): Result<ClubView> {
    return this.#gate.forVisitor(visit, seen);
  }

  /** In the language of the first organiser, who stands for a table's host. */
  preview(key?: string): Preview | null {
    const found = this.#gate.forVisitor({ caller: null, key }, ({ club }) => {
      const language = club.members.find(({ organiser }) => organiser)?.profile.language;
      return ok(answerIn(language, () => clubPreviewOf(club)));
    });
    return found.ok ? found.value : null;
  }

  /** The running season's, without a number. */
  standings(visit: Visit, season?: number): Result<SeasonStandings> {
    return this.#gate.forVisitor(visit, ({ club }) => standingsIn(club, season));
  }

  csv(visit: Visit, season?: number): Result<string> {
    return this.#gate.forVisitor(visit, ({ club }) => {
      const found = standingsIn(club, season);
      return found.ok ? ok(standingsCsv(found.value.standings)) : found;
    });
  }

  /** For a caller whom their own `Player` has just checked. */
  join(profile: Profile, request: JoinClub, language?: string): Promise<Result<ClubView | null>> {
    return this.#gate.forServer(
      async (runner) =>
        runner.club
          ? act(runner, profile.id, language, (draft) => join(draft, profile, request))
          : NO_SUCH_CLUB,
      language,
    );
  }

  /** Gives `null` if the caller is no longer a member. */
  async perform(
    caller: Caller,
    action: ClubAction,
    language?: string,
  ): Promise<Result<ClubView | null>> {
    return this.#gate.forPlayer(caller, language, ({ runner, player }) =>
      act(runner, player, language, (draft) => perform(draft, player, action)),
    );
  }

  async testWebhook(caller: Caller, language?: string): Promise<Result<ClubView>> {
    return this.#gate.forPlayer(caller, language, async ({ runner, player }) => {
      const refusal = runner.run((draft) => perform(draft, player, { type: "webhook-test" }));
      if (refusal) return refusal;
      await runner.testWebhook();
      return this.view({ caller, language });
    });
  }

  /** The game night as a calendar file, whose links lead to `site`. */
  calendar(visit: Visit, site: string): Result<string> {
    return this.#gate.forVisitor(visit, ({ club }) =>
      club.night ? ok(calendarOf(club, club.night, site, Date.now())) : NO_NIGHT,
    );
  }

  /** What this club holds of a member's, for their export. */
  belongings(player: string, language?: string): MembershipExport | null {
    return this.#gate.forServer(
      ({ club }) => club && answerIn(language, () => membershipOf(club, player, Date.now())),
    );
  }

  report(report: TableReport): void {
    this.#gate.forServer((runner) => runner.run((draft) => takeReport(draft, report)));
  }

  learn(profile: Profile): void {
    this.#gate.forServer((runner) => runner.run((draft) => updateProfile(draft, profile)));
  }

  /** A player no longer exists. What they had here goes to `heir`, or without one is erased. */
  succeed(player: string, heir: Profile | null): void {
    this.#gate.forServer((runner) =>
      runner.run((draft) => (heir ? mergePlayer(draft, player, heir) : erasePlayer(draft, player))),
    );
  }

  override alarm(): Promise<void> {
    return this.#gate.forServer((runner) => runner.alarm.ring(() => runner.settle()));
  }
}

function seen({ club, player }: { club: ClubState; player: string | null }): Result<ClubView> {
  return ok(viewOf(club, player, Date.now()));
}

async function act(
  runner: ClubRunner,
  player: string,
  language: string | undefined,
  command: ClubCommand,
): Promise<Result<ClubView | null>> {
  const refusal = runner.run(command);
  if (refusal) return refusal;
  await runner.sendFor(player);
  const { club } = runner;
  return club && memberOf(club, player)
    ? answerIn(language, () => seen({ club, player }))
    : ok(null);
}
