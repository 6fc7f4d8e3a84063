import { describeResult, resignersIn } from "../../outcome.ts";
import type { Scene } from "../../protocol/snapshot.ts";
import { firstCharacters } from "../../protocol/text.ts";
import { spanInWords } from "../../time.ts";
import { listed, type Voice } from "../../voice.ts";
import { deadlineOf } from "../time/clock.ts";
import { holds, type Notice, type Notification } from "./notices.ts";
import type { Readable } from "../draft.ts";
import { sceneOf } from "../views/snapshot.ts";
import { summaryOf } from "../views/summary.ts";
import { labelsAt, peopleAt, seatOf, turnOf, type TableState } from "../state.ts";
import { chatHeardBy } from "../people/talk.ts";
import { linesFor } from "../views/visible.ts";

const CHAT_EXCERPT = 140;

interface Reader extends Readable {
  readonly table: TableState;
  readonly player: string;
  readonly scene: Scene;
  readonly voice: Voice;
}

/** Words those of a player's notices that are still true, from the table as it now stands. */
export function worded(
  table: TableState,
  around: Readable,
  player: string,
  notices: readonly Notice[],
): Notification[] {
  const you = seatOf(table, player);
  const valid = notices.filter((notice) => holds(notice, table, you));
  if (valid.length === 0) return [];
  const scene = sceneOf(table, around.game, player);
  const reader = { ...around, table, player, scene, voice: { names: labelsAt(table), you } };
  return valid.flatMap((notice) => {
    const body = wordsFor(notice, reader)?.trim();
    return body ? [{ notice, title: around.game.title, body }] : [];
  });
}

/** What is left to say once the table itself has been erased. */
export function wordedWithoutTable(title: string, notices: readonly Notice[]): Notification[] {
  return notices.flatMap((notice) =>
    notice.kind === "closed" || notice.kind === "removed"
      ? [{ notice, title, body: FAREWELLS[notice.kind] }]
      : [],
  );
}

const FAREWELLS = {
  closed: "The table closed before the game began.",
  removed: "The host has freed your seat.",
};

/** A notification replaces the game's last one on a device, so news of others repeats the reader's task. */
function wordsFor(notice: Notice, reader: Reader): string | undefined {
  const { table, scene, voice, game, now } = reader;
  const { names } = voice;
  switch (notice.kind) {
    case "turn":
      return [summons(notice.turn, reader), scene.planNote ?? []].flat().join(" ");
    case "reminder": {
      const left = (deadlineOf(table, turnOf(table, scene.you)) ?? now) - now;
      return `Time is running out: ${spanInWords(left)} left. ${task(reader)}`;
    }
    case "nudge":
      return `${names[notice.from]} is waiting for you. ${task(reader)}`;
    case "timeout":
      return `Your time ran out, so a bot moved for you. Miss another and it keeps your seat. ${task(reader)}`;
    case "stand-in":
      return `A bot is standing in for you. Open the game to take your seat back. ${scene.planNote ?? ""}`;
    case "replaced":
      return "Someone has taken over your seat from the bot that stood in for you.";
    case "full":
      return "Your table is full. Start the game when you are ready.";
    case "start":
      return "The game has begun.";
    case "end":
      return `${endingInWords(reader)} ${describeResult(scene, game, voice)}`;
    case "rematch":
      return `${scene.host === null ? "A friend" : names[scene.host]} wants a rematch. Your seat is waiting.`;
    case "closed":
    case "removed":
      return FAREWELLS[notice.kind];
    case "offered": {
      const seats = peopleAt(table).flatMap(({ seat, person }) => (person.offer ? [seat] : []));
      return seats.some((seat) => seat === scene.you)
        ? "The host has made a link for someone to take over your seat. Open the game to keep it."
        : `The host has made a link for someone to take over ${names[seats[0]]}'s seat. ${task(reader)}`;
    }
    case "taken-over": {
      const newcomers = peopleAt(table).filter(
        ({ seat, person }) => person.formerly.length > 0 && seat !== scene.you,
      );
      if (newcomers.length === 0) return;
      const who = listed(newcomers.map(({ seat }) => names[seat]));
      return newcomers.length === 1
        ? `${who} has taken over a seat from its stand-in. ${task(reader)}`
        : `${who} have taken over seats from their stand-ins. ${task(reader)}`;
    }
    case "absent":
      return `A bot is standing in for ${names[notice.seat]}. ${task(reader)}`;
    case "resigned":
      return `${names[notice.seat]} resigned, and a bot has the seat. ${task(reader)}`;
    case "declined":
      return `${listed(table.declined.map(({ name }) => name)) || "A player"} declined the rematch, so a seat is free. ${task(reader)}`;
    case "conventions":
      return `Team ${game.teams[notice.team]}'s conventions have changed. ${task(reader)}`;
    case "chat":
      return chatExcerpt(notice.line, reader);
  }
}

function summons(turn: number, { scene, voice, game, log }: Reader): string {
  const [cause] = linesFor(game, scene, log.slice(Math.max(0, turn - 1), turn));
  return scene.view ? game.summons(scene.view, cause ?? null, voice) : "";
}

function task({ scene: { view, you }, table, game, player }: Reader): string {
  switch (summaryOf(table, game, player)?.awaited) {
    case "move":
      return view && you !== null ? game.task(view, you).instruction() : "";
    case "start":
      return "Start the game when you are ready.";
    case "join":
      return "Your seat is waiting.";
    case "return":
      return "Open the game to take your seat back.";
    default:
      return "";
  }
}

function endingInWords({ scene: { ending, outcome }, voice: { names } }: Reader): string {
  const resigners = listed(resignersIn(outcome).map((seat) => names[seat]));
  if (ending?.reason === "resigned") return `${resigners} resigned.`;
  return resigners ? `The game is over. ${resigners} resigned.` : "The game is over.";
}

function chatExcerpt(from: number, reader: Reader): string | undefined {
  const { table, player, voice } = reader;
  const line = chatHeardBy(reader.readTalk(), player).findLast(
    ({ n, author }) => n >= from && author !== player,
  );
  const seat = line ? seatOf(table, line.author) : null;
  if (!line || seat === null) return;
  // A character can be many bytes, and a push holds few.
  const excerpt = firstCharacters(line.text, CHAT_EXCERPT).slice(0, 3 * CHAT_EXCERPT);
  return `${voice.names[seat]}: ${excerpt.toWellFormed()} ${task(reader)}`;
}
