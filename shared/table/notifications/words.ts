import { isolated } from "../../isolated.ts";
import { describeResult } from "../../outcome-words.ts";
import { CALLED_OFF, resignersIn } from "../../outcome.ts";
import type { Scene } from "../../protocol/snapshot.ts";
import { firstCharacters, startWithin } from "../../protocol/text.ts";
import { spanInWords } from "../../time.ts";
import { listed, type Voice } from "../../voice.ts";
import type { Readable } from "../draft.ts";
import { titleAt, voiceAt } from "../names.ts";
import { chatHeardBy, textOf } from "../people/talk.ts";
import { peopleAt, personIn, seatOf, turnOf, type TableState } from "../state.ts";
import { clockTime, deadlineOf } from "../time/clock.ts";
import { briefCatchUp } from "../views/catch-up.ts";
import { sceneOf } from "../views/snapshot.ts";
import { summaryOf } from "../views/summary.ts";
import { linesFor } from "../views/visible.ts";
import { holds, type QueuedNotification, type WordedNotification } from "./kinds.ts";
import * as m from "./messages.ts";

const CHAT_EXCERPT = 140;

interface Reader extends Readable {
  readonly table: TableState;
  readonly player: string;
  readonly scene: Scene;
  readonly voice: Voice;
}

/** Words those of a player's notifications that are still true, from the table as it now stands. */
export function worded(
  table: TableState,
  around: Readable,
  player: string,
  notices: readonly QueuedNotification[],
): WordedNotification[] {
  const you = seatOf(table, player);
  const valid = notices.filter((notice) => holds(notice, table, you));
  if (valid.length === 0) return [];
  const scene = sceneOf(table, around.game, player);
  const reader = { ...around, table, player, scene, voice: voiceAt(table, you) };
  return valid.flatMap((notice) => {
    // A device gets only the most important notice, which for a turn is not the alert.
    const alerted = "turn" in notice && valid.some(({ kind }) => kind === "alert");
    const sentences = [...sentencesFor(notice, reader), alerted && alerts(reader)];
    const body = sentences.filter(Boolean).join(" ");
    return body ? [{ notice, title: titleAt(table, around.game.title), body }] : [];
  });
}

/** What is left to say once the table itself has been erased. */
export function wordedWithoutTable(
  title: string,
  notices: readonly QueuedNotification[],
): WordedNotification[] {
  return notices.flatMap((notice) =>
    notice.kind === "closed" || notice.kind === "removed"
      ? [{ notice, title, body: notice.kind === "closed" ? m.closed() : m.removed() }]
      : [],
  );
}

/** A notification replaces the game's last one on a device, so one about others repeats the reader's task. */
function sentencesFor(notice: QueuedNotification, reader: Reader): (string | null)[] {
  const { table, scene, voice, game, now } = reader;
  const { names } = voice;
  switch (notice.kind) {
    case "turn":
      return [
        ...briefCatchUp(reader, voice, notice.turn - 1),
        summons(notice.turn, reader),
        scene.planNote,
      ];
    case "reminder":
      return [m.reminder({ left: timeLeft(reader) }), task(reader)];
    case "nudge":
      return [m.nudge({ name: names[notice.from] }), task(reader)];
    case "alert":
      return [alerts(reader), task(reader)];
    case "timeout":
      return [m.timeout(), task(reader)];
    case "stand-in":
      return [m.standIn(), m.takeSeatBack(), scene.planNote];
    case "full":
      return [m.full(), m.startWhenReady()];
    case "ready":
      return [m.everyoneHere(), m.sayReady()];
    case "seat-free":
      return scene.yourRequest ? [m.seatFree(), m.firstToCome()] : [];
    case "replaced":
      return [m.replaced()];
    case "start":
      return [m.start()];
    case "closed":
      return [m.closed()];
    case "removed":
      return [m.removed()];

    case "end":
      return [...ending(reader), describeResult(scene, game, voice)];
    case "rematch":
      return [
        scene.host === null ? m.rematchByFriend() : m.rematch({ name: names[scene.host] }),
        scene.termsRev ? m.newTerms() : null,
        m.seatWaiting(),
      ];
    case "invitation": {
      const from = scene.invitation?.from ?? null;
      const asks = from === null ? m.invitationByFriend() : m.invitation({ name: names[from] });
      return [asks, m.seatWaiting()];
    }
    case "offered": {
      const seats = peopleAt(table).flatMap(({ seat, person }) => (person.offer ? [seat] : []));
      return seats.some((seat) => seat === scene.you)
        ? [m.yourSeatOffered()]
        : [m.seatOffered({ name: names[seats[0]] }), task(reader)];
    }
    case "taken-over": {
      const newcomers = peopleAt(table)
        .filter(({ seat, person }) => person.formerly.length > 0 && seat !== scene.you)
        .map(({ seat }) => names[seat]);
      return newcomers.length > 0 ? [m.takenOver(several(newcomers)), task(reader)] : [];
    }
    case "absent":
      return [m.absent({ name: names[notice.seat] }), task(reader)];
    case "resigned":
      return [m.resignedToBot({ name: names[notice.seat] }), task(reader)];
    case "declined": {
      const to = { ...several(scene.declined), rematch: table.previous !== null };
      return [to.count > 0 ? m.declined(to) : m.someoneDeclined(to), task(reader)];
    }
    case "terms":
      return [m.terms(), task(reader)];
    case "renamed":
      return [m.renamed(), task(reader)];
    case "proposal": {
      const { proposal } = scene;
      return [
        proposal && m.proposal({ name: names[proposal.by], pause: proposal.kind === "pause" }),
        task(reader),
      ];
    }
    case "turned-down":
      return [
        m.turnedDown({ name: names[notice.seat], pause: notice.proposed === "pause" }),
        task(reader),
      ];
    case "paused":
      return [m.paused()];
    case "resumed": {
      const wait = table.secondsPerMove === null ? 0 : clockTime(table, now) - now;
      return [
        m.resumed(),
        wait > 0 ? m.clocksGoOn({ wait: spanInWords(wait) }) : null,
        task(reader),
      ];
    }
    case "more-time":
      return [m.moreTime({ name: names[notice.from], left: timeLeft(reader) }), task(reader)];
    case "conventions":
      return [m.conventions({ team: game.teams[notice.team] }), task(reader)];
    case "chat":
      return chatExcerpt(notice.line, reader);
  }
}

function timeLeft({ table, scene, now }: Reader): string {
  return spanInWords((deadlineOf(table, turnOf(table, scene.you)) ?? now) - now);
}

function alerts({ table, game, scene }: Reader): string | null {
  return game.plans?.describeAlerts?.(personIn(table, scene.you)?.forecast?.alerts ?? []) ?? null;
}

function several(names: readonly string[]): { names: string; count: number } {
  return { names: listed(names), count: names.length };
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
      return table.check ? m.sayReady() : m.startWhenReady();
    case "join":
      return m.seatWaiting();
    case "return":
      return m.takeSeatBack();
    default:
      return "";
  }
}

function ending({ scene, voice: { names } }: Reader): string[] {
  const resigners = resignersIn(scene.outcome).map((seat) => names[seat]);
  const resigned = resigners.length > 0 ? [m.resigned(several(resigners))] : [];
  if (scene.ending?.reason === CALLED_OFF) return [m.calledOff(), ...resigned];
  return scene.ending?.reason === "resigned" ? resigned : [m.over(), ...resigned];
}

function chatExcerpt(from: number, reader: Reader): string[] {
  const { table, player, voice } = reader;
  const line = chatHeardBy(reader.readTalk(), player).findLast(
    ({ n, author }) => n >= from && author !== player,
  );
  const seat = line ? seatOf(table, line.author) : null;
  if (!line || seat === null) return [];
  // A character can be many bytes, and a push holds few.
  const excerpt = startWithin(firstCharacters(textOf(line), CHAT_EXCERPT), 3 * CHAT_EXCERPT);
  return [m.chat({ name: voice.names[seat], text: isolated(excerpt) }), task(reader)];
}
