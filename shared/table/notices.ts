import type { Game, Seat } from "../game.ts";
import type { Scene } from "../protocol/snapshot.ts";
import { describeResult } from "../result.ts";
import { spanInWords } from "../time.ts";
import { capitalised, type Voice } from "../voice.ts";
import type { Log } from "./log.ts";
import { linesFor } from "./visible.ts";

/** A reason to notify. One that names a `turn` lapses with that turn. */
export type Notice =
  | { kind: "full" | "start" | "end" | "timeout" | "stand-in" | "closed" | "removed" | "rematch" }
  | { kind: "replaced" }
  | { kind: "offered" | "taken-over"; seat: Seat }
  | { kind: "turn" | "reminder"; turn: number }
  | { kind: "nudge"; turn: number; from: Seat }
  | { kind: "chat"; from: Seat; text: string };

/** All that a notification's words may come from: the player's own scene, and the public log. */
export interface Source {
  readonly scene: Scene;
  readonly voice: Voice;
  readonly game: Game;
  readonly log: Log;
  readonly now: number;
}

const CHAT_EXCERPT = 140;

/** A device keeps one notification a game, and these must not displace one that is still owed. */
export function isAside(kind: Notice["kind"]): boolean {
  return kind === "chat" || kind === "taken-over";
}

export function wordsFor(notice: Notice, source: Source): string {
  const { scene, voice, game, now } = source;
  switch (notice.kind) {
    case "full":
      return "Your table is full. Start the game when you are ready.";
    case "start":
      return "The game has begun.";
    case "rematch":
      return `${scene.host === null ? "A friend" : voice.names[scene.host]} wants a rematch. Your seat is waiting.`;
    case "closed":
      return "The table closed before the game began.";
    case "removed":
      return "The host has freed your seat.";
    case "offered":
      return notice.seat === scene.you
        ? "The host has made a link for someone to take over your seat. Open the game to keep it."
        : `The host has made a link for someone to take over ${voice.names[notice.seat]}'s seat. ${task(source)}`.trim();
    case "taken-over":
      return `${voice.names[notice.seat]} has taken over a seat from its stand-in. ${task(source)}`.trim();
    case "replaced":
      return "Someone has taken over your seat from the bot that stood in for you.";
    case "turn":
      return [summons(notice.turn, source), scene.planNote ?? []].flat().join(" ");
    case "reminder":
      return `Time is running out: ${spanInWords((ownDeadline(scene) ?? now) - now)} left. ${task(source)}`;
    case "nudge":
      return `${voice.names[notice.from]} is waiting for you. ${task(source)}`;
    case "timeout":
      return "Your time ran out, so a bot moved for you. Miss another and it keeps your seat.";
    case "stand-in":
      return "A bot is standing in for you. Open the game to take your seat back.";
    case "chat":
      return `${voice.names[notice.from]}: ${notice.text.slice(0, CHAT_EXCERPT).toWellFormed()}`;
    case "end":
      return `${endingInWords(source)} ${describeResult(scene, game, voice)}`;
  }
}

export function ownDeadline({ you, waitingOn, deadlines }: Scene): number | null {
  return you === null ? null : (deadlines[waitingOn.indexOf(you)] ?? null);
}

function summons(turn: number, { scene, voice, game, log }: Source): string {
  const [cause] = linesFor(game, scene, log.slice(Math.max(0, turn - 1), turn));
  return scene.view ? game.summons(scene.view, cause ?? null, voice) : "";
}

function task({ scene: { view, you, waitingOn }, game }: Source): string {
  return view && you !== null && waitingOn.includes(you)
    ? `${capitalised(game.task(view, you))}.`
    : "";
}

function endingInWords({ scene: { ending }, voice }: Source): string {
  return ending?.seat === undefined ? "The game is over." : `${voice.names[ending.seat]} resigned.`;
}
