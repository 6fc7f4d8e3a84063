import * as v from "valibot";
import { perform, type ClubAction } from "../../../shared/club/actions.ts";
import { join } from "../../../shared/club/members.ts";
import { requestedClub } from "../../../shared/club/organisers.ts";
import type { ClubCommand, ClubTable } from "../../../shared/club/state.ts";
import { takeReport } from "../../../shared/club/tables.ts";
import { nextDue, transact } from "../../../shared/club/transaction.ts";
import { viewOf } from "../../../shared/club/view.ts";
import { NewClubSchema, type JoinClub } from "../../../shared/protocol/club.ts";
import type { Presence } from "../../../shared/protocol/snapshot.ts";
import { seededRandom } from "../../../shared/random.ts";
import type { TableReport } from "../../../shared/table/organised.ts";
import type { Profile } from "../../../shared/table/state.ts";
import { NO_REST } from "../../../shared/table/time/rest.ts";

/** A player's id is their name with `id-` before it. */
export function profileOf(name: string, changes: Partial<Profile> = {}): Profile {
  const id = `id-${name}`;
  return { id, rev: 0, name, rest: NO_REST, reachable: true, signedOut: [], ...changes };
}

const LEFT = { resigned: "resigned", absent: "stand-in" };

/** A club on a clock of its own. The first of `names` founds it, and the rest have joined. */
export function stagedClub(names: string, terms = {}, seed = 1) {
  const request = { name: "Shoal", game: "fish-eat-fish", seats: 2, ...terms };
  const requested = requestedClub("club", v.parse(NewClubSchema, request), 0);
  if (!requested.ok) throw new Error(requested.code);
  const random = seededRandom(seed);
  const at = {
    club: requested.value,
    now: 0,
    /** Gives the code of a refusal. */
    run(command?: ClubCommand) {
      const after = transact(at.club, { now: at.now, random }, command);
      if (!after.ok) return after.code;
      at.club = after.value;
      return undefined;
    },
    join: (name: string, fields?: JoinClub) =>
      at.run((draft) => join(draft, profileOf(name), fields)),
    act: (name: string, action: ClubAction) =>
      at.run((draft) => perform(draft, `id-${name}`, action)),
    /** They ask in this order, a moment apart. */
    want(who: string, wants: "once" | "always" | "no" = "always") {
      for (const name of who.split(" ")) {
        at.now++;
        at.act(name, { type: "queue", wants });
      }
    },
    /** Lets time pass as the alarm would, with everything that is owed delivered. */
    pass(milliseconds: number) {
      const end = at.now + milliseconds;
      while (at.due() <= end) {
        at.now = Math.max(at.now, at.due());
        at.run();
      }
      at.now = end;
    },
    due: () => nextDue({ ...at.club, outbox: {} }),
    see: (name?: string) => viewOf(at.club, name ? `id-${name}` : null, at.now),
    member: (name: string) => at.see().members.find((one) => one.name === name),
    /** Each running table's people, in alphabetical order. */
    seated: () =>
      at.club.tables.map(({ players }) =>
        players
          .flatMap((id) => id?.slice(3) ?? [])
          .toSorted()
          .join(" "),
      ),
    tell: (report: TableReport) => at.run((draft) => takeReport(draft, report)),
    /** Ends a table, with a win for one person's side. */
    finish(table: ClubTable, winner?: string, presences: Record<string, Presence> = {}) {
      at.now++;
      const report = reportFrom(table, 1000, presences);
      const side = Math.max(0, table.players.indexOf(`id-${winner}`)) % 2;
      const outcome = report.seats.map(({ presence }, seat) => ({
        rank: seat % 2 === side ? 1 : 2,
        player: presence ? "person" : "bot",
        left: LEFT[presence] ?? null,
      }));
      const over = { ...report, status: "over", outcome };
      at.tell(over);
      return over;
    },
  };
  for (const name of names.split(" ")) at.join(name);
  return at;
}

/** A report of a game in play, at which everyone is here unless `presences` says otherwise. */
export function reportFrom(
  table: ClubTable,
  rev: number,
  presences: Record<string, Presence> = {},
): TableReport {
  const seats = table.players.map((player) => {
    const name = player?.slice(3) ?? "Pike";
    return { player, name, presence: player === null ? null : (presences[name] ?? "here") };
  });
  const rest = {
    scores: [],
    outcome: null,
    ending: null,
    changedAt: 0,
    holdingUp: [],
    missing: [],
  };
  return { table: table.id, rev, status: "playing", seats, ...rest };
}
