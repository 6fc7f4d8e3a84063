import type { GameSummary } from "../../../shared/protocol/snapshot.ts";
import { needsYou } from "../../../shared/urgency.ts";
import { isolated } from "../../../shared/isolated.ts";
import { listed } from "../../../shared/voice.ts";
import type { CopyStanding } from "../../client/table/copies.ts";
import * as m from "./messages.ts";

export const GROUPS = ["move", "start", "join", "return", "waiting", "finished"] as const;
export type Group = (typeof GROUPS)[number];

export const GROUP_TITLES: Record<Group, () => string> = {
  move: m.yourMove,
  start: m.readyToStart,
  join: m.invitations,
  return: m.seatKept,
  waiting: m.waiting,
  finished: m.finished,
};

export interface Listed extends GameSummary {
  /** The player has moved, and the server does not know yet. */
  readonly unsent?: true;
  /** The server is out of reach, and the device does not have the board that awaits the player. */
  readonly unfetched?: true;
}

/** A move that waits in the outbox has been made, whatever the server's list says. */
export function withUnsent(games: readonly GameSummary[], tables: readonly string[]): Listed[] {
  return games.map((game) =>
    game.status === "playing" && tables.includes(game.id)
      ? { ...game, yourMove: false, awaited: null, unsent: true }
      : game,
  );
}

/** The device's copy of a game can be newer than its row, or, when the list is `stale`, too old to play on. */
export function withCopies(
  games: readonly Listed[],
  copyOf: (game: GameSummary) => CopyStanding | undefined,
  stale: boolean,
): Listed[] {
  return games.map((game) => {
    if (game.awaited !== "move") return game;
    const copy = copyOf(game);
    if (copy === "moved-on") return { ...game, yourMove: false, awaited: null, deadline: null };
    return stale && copy === "behind" ? { ...game, unfetched: true } : game;
  });
}

export function groupOf({ status, awaited }: GameSummary): Group {
  return status === "over" ? "finished" : (awaited ?? "waiting");
}

/** The headline over a list of games. */
export function headline(games: readonly Listed[]): string {
  const needed = games.filter(needsYou).length;
  if (needed > 0) return m.gamesNeedYou({ needed });
  if (games.some((game) => game.unsent)) return m.moveOnItsWay();
  return games.some((game) => game.awaited) ? m.seatWaiting() : m.calmWaters();
}

/** How a game stands for its player, in a few words. */
export function standing(game: GameSummary, inTeams: boolean): string {
  if (game.presence === "resigned") return m.youResigned();
  if (game.outcome === "drawn") return m.draw();
  if (game.outcome === "won") return inTeams ? m.teamWon() : m.youWon();
  if (game.outcome === "lost") return inTeams ? m.teamLost() : m.youLost();
  if (game.request) return game.request === "waiting" ? m.askedForSeat() : m.seatIsFree();
  if (game.invitedBy) return m.invitedBy({ name: isolated(game.invitedBy) });
  if (game.status === "over") return game.calledOff ? m.calledOff() : m.noResult();
  if (game.proposal) return m.proposalWaits();
  if (game.paused) return m.paused();
  if (game.awaited === "join") return m.rematch();
  if (game.shelved) return m.shelved();
  if (game.awaited === "return") return m.botStandsIn();
  if (game.awaited === "move") return m.yourMove();
  if (game.awaited === "start") return m.everyoneHere();
  if (game.waitingFor?.length)
    return m.waitingFor({ names: listed(game.waitingFor.map(isolated)) });
  if (game.status === "playing") return m.theirMove();
  if (game.freeSeats === 0) return m.waitingForHost();
  return m.seatsToFill({ seats: game.freeSeats });
}

/** "3 won · 1 lost", with the draws if there are any. It says so if there are `more` games than these. */
export function tally(games: readonly GameSummary[], more: boolean): string {
  const count = (outcome: GameSummary["outcome"]): number =>
    games.filter((game) => game.outcome === outcome).length;
  const counts = { won: count("won"), lost: count("lost"), drawn: count("drawn") };
  return more ? m.latestTally({ ...counts, games: games.length }) : m.tally(counts);
}
