import { LIMITS } from "../limits.ts";
import { nextSending } from "../outbox.ts";
import type { Random } from "../random.ts";
import { ok, type Result } from "../refusal.ts";
import { DAY } from "../time.ts";
import { tendNight } from "./night/night.ts";
import { closeClub } from "./organisers.ts";
import { seatQueue } from "./queue.ts";
import { endSeasonIfDue } from "./season-end.ts";
import type { ClubCommand, ClubDraft, ClubState } from "./state.ts";
import { postChanges } from "./webhook/posts.ts";

/**
 * Runs a command on a copy of the club, after whatever has fallen due, and then opens the tables
 * that it can. Gives `before` itself if nothing changed, since saving costs a row.
 */
export function transact(
  before: ClubState,
  around: { readonly now: number; readonly random: Random },
  command?: ClubCommand,
): Result<ClubState> {
  const club = draftOf(before);
  const draft: ClubDraft = { ...around, before, club };
  endSeasonIfDue(draft);
  const refusal = command?.(draft);
  if (refusal) return refusal;
  if (!club.closed && lapsesAt(club) <= draft.now) closeClub(draft);
  if (!club.closed) {
    tendNight(draft);
    seatQueue(draft);
  }
  postChanges(draft);
  if (JSON.stringify(club) === JSON.stringify(before)) return ok(before);
  club.rev++;
  return ok(club);
}

/** When the club next has something to do by itself, or `Infinity`. */
export function nextDue(club: ClubState): number {
  if (club.closed) return nextSending(club.outbox);
  return Math.min(
    nextSending(club.outbox),
    club.seatingAt ?? Infinity,
    club.night?.dueAt ?? Infinity,
    club.league.season.endsAt ?? Infinity,
    lapsesAt(club),
  );
}

/** Every game ends at last, so a club waits for those that are running. */
function lapsesAt({ activeAt, tables }: ClubState): number {
  return tables.length > 0 ? Infinity : activeAt + LIMITS.club.idleDays * DAY;
}

/** Copies as deep as commands write. Whatever is `readonly` is replaced whole, and can be shared. */
function draftOf(club: ClubState): ClubState {
  const { ratings, season, archive } = club.league;
  return {
    ...club,
    league: {
      ratings: { ...ratings },
      season: { ...season, tallies: { ...season.tallies } },
      archive: archive.map((ended) => ({ ...ended })),
    },
    members: club.members.map((member) => ({ ...member })),
    tables: club.tables.map((table) => ({ ...table })),
    outbox: { ...club.outbox },
  };
}
