import { LIMITS } from "../limits.ts";
import { refuse, type Refusal } from "../refusal.ts";
import { DAY } from "../time.ts";
import * as m from "./messages.ts";
import { oweNews } from "./news.ts";
import { championsOf, endSeason } from "./seasons.ts";
import type { ClubDraft } from "./state.ts";

export const NO_SUCH_SEASON = refuse("no-such-season", m.noSuchSeason);

/** Comes before every command, so that a result after the date counts for the next season. */
export function endSeasonIfDue(draft: ClubDraft): void {
  const { endsAt } = draft.club.league.season;
  if (endsAt !== null && endsAt <= draft.now) finishSeason(draft, endsAt);
}

/** Asking to end a season that has ended changes nothing. */
export function endSeasonByHand(draft: ClubDraft, n: number): Refusal | void {
  const running = draft.club.league.season.n;
  if (n < 1 || n > running) return NO_SUCH_SEASON;
  if (n === running) finishSeason(draft, draft.now);
}

export function setSeasonEnd(
  { club, now }: ClubDraft,
  n: number,
  endsAt: number | null,
): Refusal | void {
  const { season } = club.league;
  const days = LIMITS.club.seasonDays;
  if (n < 1 || n > season.n) return NO_SUCH_SEASON;
  if (n < season.n) return refuse("changed", m.seasonOver);
  if (endsAt !== null && (endsAt <= now || endsAt > now + days * DAY))
    return refuse("bad-date", () => m.badSeasonEnd({ days }));
  season.endsAt = endsAt;
}

function finishSeason({ club, now }: ClubDraft, at: number): void {
  const gone = club.former.map(({ n }) => n);
  const ended = endSeason(club.league, at, gone);
  const champions = championsOf(ended);
  for (const { n, profile } of ended.games > 0 ? club.members : [])
    oweNews(club, profile.id, { kind: "season", champion: champions.includes(n) }, now);
}
