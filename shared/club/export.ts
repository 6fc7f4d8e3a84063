import type { ClubTableView, ClubView, MemberView, StandingView } from "../protocol/club.ts";
import { seasonStandings } from "./seasons.ts";
import { memberOf, type ClubState } from "./state.ts";
import { labelsIn, viewOf } from "./view.ts";

export interface MembershipExport extends Pick<ClubView, "id" | "name"> {
  readonly member: MemberView | undefined;
  readonly pastSeasons: readonly (StandingView & { readonly season: number })[];
  readonly tables: readonly ClubTableView[];
}

/** What a club holds of one member, for their export. */
export function membershipOf(
  club: ClubState,
  player: string,
  now: number,
): MembershipExport | null {
  const n = memberOf(club, player)?.n;
  if (n === undefined) return null;
  const { id, name, members, tables, archive } = viewOf(club, player, now);
  const labelOf = labelsIn(club);
  return {
    id,
    name,
    member: members.find((member) => member.n === n),
    pastSeasons: archive.flatMap(({ n: season }) => {
      const rows = seasonStandings(club.league, season, [n], labelOf)?.standings;
      const own = rows?.find((row) => row.n === n);
      return own ? [{ ...own, season }] : [];
    }),
    tables: tables.filter(({ seats }) => seats.some(({ member }) => member === n)),
  };
}
