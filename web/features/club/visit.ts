import type { ClubView, MemberView } from "../../../shared/protocol/club.ts";
import type { ClubConnection } from "../../client/club/club.ts";
import type { GameCover } from "../../games/game-ui.ts";

/** What every part of a club's page is given. */
export interface ClubVisit {
  readonly club: ClubView;
  readonly connection: ClubConnection;
  /** Of the game that the club plays now. */
  readonly cover: GameCover;
  /** Of every game, since older tables may be of another. */
  readonly covers: readonly GameCover[];
  /** The key in the address that the visitor came by. */
  readonly linkKey: string | null;
}

export function memberNumbered({ members }: ClubView, n: number | null): MemberView | undefined {
  return members.find((member) => member.n === n);
}

/** The viewer, if they are a member. */
export function yourself(club: ClubView): MemberView | undefined {
  return memberNumbered(club, club.you);
}
