import type { GameSummary } from "../../shared/protocol/snapshot.ts";

export const GROUPS = [
  "Your move",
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
      ? { ...game, yourMove: false, unsent: true }
      : game,
  );
}

export function groupOf({ status, presence, yourMove }: GameSummary): Group {
  if (status === "over") return "Finished";
  if (presence === "invited") return "Invitations";
  if (presence === "absent") return "Your seat is kept";
  return yourMove ? "Your move" : "Waiting";
}

/** How a game stands for its player, in a few words. */
export function standing(game: GameSummary, inTeams: boolean): string {
  if (game.presence === "resigned") return "You resigned";
  if (game.outcome === "drawn") return "A draw";
  if (game.outcome) return `${inTeams ? "Your team" : "You"} ${game.outcome}`;
  if (game.status === "over") return "No result";
  if (game.presence === "invited") return "A rematch";
  if (game.shelved) return "Shelved until someone returns";
  if (game.presence === "absent") return "A bot stands in for you";
  if (game.status === "playing") return game.yourMove ? "Your move" : "Their move";
  if (game.freeSeats === 0) return "Ready to start";
  return game.freeSeats === 1 ? "One seat to fill" : `${game.freeSeats} seats to fill`;
}

/** "3 won · 1 lost", with the draws if there are any. */
export function tally(games: readonly GameSummary[]): string {
  const count = (outcome: GameSummary["outcome"]): number =>
    games.filter((game) => game.outcome === outcome).length;
  const drawn = count("drawn") > 0 ? ` · ${count("drawn")} drawn` : "";
  return `${count("won")} won · ${count("lost")} lost${drawn}`;
}
