import type { GameSummary } from "../../../shared/protocol/snapshot.ts";
import { needsYou } from "../../../shared/urgency.ts";

export const GROUPS = [
  "Your move",
  "Ready to start",
  "Invitations",
  "Your seat is kept",
  "Waiting",
  "Finished",
] as const;
export type Group = (typeof GROUPS)[number];

export interface Listed extends GameSummary {
  /** The player has moved, and the server does not know yet. */
  readonly unsent?: true;
}

/** A move that waits in the outbox has been made, whatever the server's list says. */
export function withUnsent(games: readonly GameSummary[], tables: readonly string[]): Listed[] {
  return games.map((game) =>
    game.status === "playing" && tables.includes(game.id)
      ? { ...game, yourMove: false, awaited: null, unsent: true }
      : game,
  );
}

const GROUP_AWAITING = {
  move: "Your move",
  start: "Ready to start",
  join: "Invitations",
  return: "Your seat is kept",
} as const;

export function groupOf({ status, awaited }: GameSummary): Group {
  if (status === "over") return "Finished";
  return awaited ? GROUP_AWAITING[awaited] : "Waiting";
}

/** The headline over a list of games. */
export function tidings(games: readonly Listed[]): string {
  const needed = games.filter(needsYou).length;
  if (needed === 1) return "A tug on the line: one game needs you.";
  if (needed > 1) return `A tug on the line: ${needed} games need you.`;
  if (games.some((game) => game.unsent)) return "Your move is on its way.";
  return games.some((game) => game.awaited)
    ? "A seat is waiting for you."
    : "Calm waters. Nobody is waiting for you.";
}

/** How a game stands for its player, in a few words. */
export function standing(game: GameSummary, inTeams: boolean): string {
  if (game.presence === "resigned") return "You resigned";
  if (game.outcome === "drawn") return "A draw";
  if (game.outcome) return `${inTeams ? "Your team" : "You"} ${game.outcome}`;
  if (game.status === "over") return "No result";
  if (game.awaited === "join") return "A rematch";
  if (game.shelved) return "Shelved until someone returns";
  if (game.awaited === "return") return "A bot stands in for you";
  if (game.awaited === "move") return "Your move";
  if (game.awaited === "start") return "Everyone is here";
  if (game.status === "playing") return "Their move";
  if (game.freeSeats === 0) return "Waiting for the host";
  return game.freeSeats === 1 ? "One seat to fill" : `${game.freeSeats} seats to fill`;
}

/** "3 won · 1 lost", with the draws if there are any. It says so if there are `more` games than these. */
export function tally(games: readonly GameSummary[], more: boolean): string {
  const count = (outcome: GameSummary["outcome"]): number =>
    games.filter((game) => game.outcome === outcome).length;
  const drawn = count("drawn") > 0 ? ` · ${count("drawn")} drawn` : "";
  const scope = more ? `Latest ${games.length}: ` : "";
  return `${scope}${count("won")} won · ${count("lost")} lost${drawn}`;
}
