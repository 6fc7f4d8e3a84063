import { type Game, type Seat, teamOf } from "../game.ts";
import { LIMITS } from "../limits.ts";
import type { TalkView } from "../protocol/snapshot.ts";
import { ok, refuse, type Refusal, type Result } from "../refusal.ts";
import { notify } from "./outbox.ts";
import { seatedAt } from "./play.ts";
import type { Sitting } from "./sitting.ts";
import { peopleAt, personIn, seatOf, turnOf, type Seated, type Table } from "./table.ts";

interface Line {
  readonly n: number;
  readonly id: string | null;
  readonly author: string;
  readonly at: number;
  readonly text: string;
}

/** What people wrote at a table. It is kept apart from the log, where it can be erased. */
export interface Talk {
  readonly chat: readonly Line[];
  /** By team. */
  readonly conventions: Readonly<Record<number, string>>;
  /** By player id, as are the ids that each player has muted. */
  readonly notes: Readonly<Record<string, string>>;
  readonly muted: Readonly<Record<string, readonly string[]>>;
}

export const NO_TALK: Talk = { chat: [], conventions: {}, notes: {}, muted: {} };

export type TalkAction =
  | { type: "chat"; id?: string; text: string }
  | { type: "conventions" | "notes"; text: string }
  | { type: "mute"; seat: Seat; muted: boolean };

export function talkIn(sitting: Sitting): Talk {
  return sitting.talk ?? sitting.readTalk();
}

/** The talk with all that is one player's given to `heir`, or erased if there is none. */
export function reassigned(talk: Talk, from: string, heir: string | null): Talk {
  const { [from]: ownNotes, ...notes } = talk.notes;
  const { [from]: ownMutes, ...muted } = talk.muted;
  const successor = (id: string): string[] => (id !== from ? [id] : heir ? [heir] : []);
  const mutes = heir && ownMutes ? { [heir]: ownMutes, ...muted } : muted;
  return {
    conventions: talk.conventions,
    chat: talk.chat.flatMap((line) =>
      successor(line.author).map((author) => ({ ...line, author })),
    ),
    notes:
      heir && ownNotes ? { ...notes, [heir]: `${notes[heir] ?? ""}\n${ownNotes}`.trim() } : notes,
    muted: Object.fromEntries(
      Object.entries(mutes).map(([id, ids]) => [
        id,
        ids.flatMap(successor).filter((other) => other !== id),
      ]),
    ),
  };
}

export function talkViewOf(
  table: Table,
  game: Game,
  talk: Talk,
  playerId: string,
): Result<TalkView> {
  const seated = seatedAt(table, playerId);
  if (!seated.ok) return seated;
  const muted = talk.muted[playerId] ?? [];
  return ok({
    chat: talk.chat
      .filter(({ author }) => !muted.includes(author))
      .map(({ n, author, at, text }) => ({ n, seat: seatOf(table, author), at, text })),
    conventions: game.teams.map((_, team) => talk.conventions[team] ?? ""),
    notes: talk.notes[playerId] ?? "",
    muted: muted.flatMap((id) => seatOf(table, id) ?? []),
  });
}

export function speak(sitting: Sitting, by: string, action: TalkAction): Refusal | void {
  const { table, game } = sitting;
  const seated = seatedAt(table, by);
  if (!seated.ok) return seated;
  const talk = talkIn(sitting);
  if (action.type === "chat") return say(sitting, seated.value, action.id ?? null, action.text);
  if (action.type === "conventions") {
    const team = teamOf(game, seated.value.seat);
    if (team === undefined) return refuse("no-teams", "This game has no teams.");
    sitting.talk = { ...talk, conventions: { ...talk.conventions, [team]: action.text } };
    table.talkRev++;
    return;
  }
  if (action.type === "mute") return mute(sitting, by, action.seat, action.muted);
  sitting.talk = { ...talk, notes: { ...talk.notes, [by]: action.text } };
}

function say(sitting: Sitting, speaker: Seated, id: string | null, text: string): void {
  const { table, now } = sitting;
  const talk = talkIn(sitting);
  const author = speaker.person.profile.id;
  if (id !== null && talk.chat.some((line) => line.id === id && line.author === author)) return;
  const line = { n: table.talkRev++, id, author, at: now, text };
  sitting.talk = { ...talk, chat: [...talk.chat, line].slice(-LIMITS.chatLines) };
  for (const { seat, person } of peopleAt(table)) {
    const listener = person.profile.id;
    // A device keeps one notification a game, and chat must not cover one that matters more.
    if (turnOf(table, seat) || seat === speaker.seat || talk.muted[listener]?.includes(author))
      continue;
    notify(sitting, seat, { kind: "chat", from: speaker.seat, text });
  }
}

function mute(sitting: Sitting, by: string, seat: Seat, muted: boolean): Refusal | void {
  const talk = talkIn(sitting);
  const target = personIn(sitting.table, seat)?.profile.id;
  if (!target || target === by)
    return refuse("no-such-seat", "Choose another person at this table.");
  const others = (talk.muted[by] ?? []).filter((id) => id !== target);
  sitting.talk = { ...talk, muted: { ...talk.muted, [by]: muted ? [...others, target] : others } };
}
