import { type Game, type Seat, teamOf } from "../../game.ts";
import { LIMITS } from "../../limits.ts";
import { type Phrase, phraseInWords } from "../../phrases.ts";
import type { TalkView } from "../../protocol/snapshot.ts";
import { firstCharacters } from "../../protocol/text.ts";
import { utf8Length } from "../../record/decode.ts";
import { ok, refuse, type Refusal, type Result } from "../../refusal.ts";
import type { Draft } from "../draft.ts";
import * as m from "../messages.ts";
import { notify } from "../notifications/outbox.ts";
import { seatedAt } from "../play/moves.ts";
import {
  NOBODY,
  humansAt,
  peopleAt,
  personIn,
  seatOf,
  turnOf,
  type Seated,
  type TableState,
} from "../state.ts";

const PHRASES_ONLY = refuse("phrases-only", m.phrasesOnly);

type Saying = { readonly text: string } | { readonly phrase: Phrase };

type Line = Saying & {
  readonly n: number;
  readonly id: string | null;
  readonly author: string;
  readonly at: number;
};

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

/** A new text, with the text and the team that its author had when they began. */
interface TextEdit {
  readonly text: string;
  readonly from?: string;
  readonly team?: number;
}

export type TalkAction =
  | { type: "chat"; id?: string; text: string }
  | { type: "phrase"; id?: string; phrase: Phrase }
  | { type: "free-chat"; agree: boolean }
  | ({ type: "conventions" | "notes" } & TextEdit)
  | { type: "mute"; seat: Seat; muted: boolean };

export function talkIn(draft: Draft): Talk {
  return draft.talk ?? draft.readTalk();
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
      heir && ownNotes ? { ...notes, [heir]: joinedNotes(notes[heir] ?? "", ownNotes) } : notes,
    muted: Object.fromEntries(
      Object.entries(mutes).map(([id, ids]) => [
        id,
        ids.flatMap(successor).filter((other) => other !== id),
      ]),
    ),
  };
}

function joinedNotes(first: string, second: string): string {
  return firstCharacters(`${first}\n${second}`.trim(), LIMITS.noteLength);
}

export function textOf(line: Saying): string {
  return "phrase" in line ? phraseInWords(line.phrase) : line.text;
}

/** The seats that keep a table to set phrases. Someone who takes a seat later is asked afresh. */
function yetToAgree(table: TableState): Seat[] {
  if (!table.strangers) return [];
  return humansAt(table)
    .filter(({ person }) => !person.freeChat && person.profile.id !== NOBODY)
    .map(({ seat }) => seat);
}

function checkFreeText(table: TableState): Refusal | undefined {
  return yetToAgree(table).length > 0 ? PHRASES_ONLY : undefined;
}

export function chatHeardBy(talk: Talk, player: string): Line[] {
  return talk.chat.filter(({ author }) => !talk.muted[player]?.includes(author));
}

/** `lines` is how many of the latest lines of chat to give. */
export function talkViewOf(
  table: TableState,
  game: Game,
  talk: Talk,
  playerId: string,
  lines: number = LIMITS.chatLines,
): Result<TalkView> {
  const seated = seatedAt(table, playerId);
  if (!seated.ok) return seated;
  const muted = talk.muted[playerId] ?? [];
  // Others may have agreed, and written, before this person sat down.
  const readsText = !table.strangers || seated.value.person.freeChat !== undefined;
  const chat = chatHeardBy(talk, playerId).filter((line) => readsText || "phrase" in line);
  return ok({
    chat: chat.slice(Math.max(0, chat.length - lines)).map((line) => ({
      n: line.n,
      seat: seatOf(table, line.author),
      at: line.at,
      text: textOf(line),
      ...("phrase" in line && { phrase: line.phrase }),
    })),
    conventions: game.teams.map((_, team) => (readsText ? (talk.conventions[team] ?? "") : "")),
    notes: talk.notes[playerId] ?? "",
    muted: muted.flatMap((id) => seatOf(table, id) ?? []),
    ...(table.strangers && { yetToAgree: yetToAgree(table) }),
  });
}

export function applyTalk(draft: Draft, by: string, action: TalkAction): Refusal | void {
  const seated = seatedAt(draft.table, by);
  if (!seated.ok) return seated;
  switch (action.type) {
    case "chat":
      return (
        checkFreeText(draft.table) ?? say(draft, seated.value, { text: action.text }, action.id)
      );
    case "phrase":
      return say(draft, seated.value, { phrase: action.phrase }, action.id);
    case "free-chat":
      return agreeToFreeChat(draft, seated.value, action.agree);
    case "conventions":
      return checkFreeText(draft.table) ?? pinConventions(draft, seated.value, action);
    case "notes":
      return saveNotes(draft, by, action);
    case "mute":
      return mute(draft, by, action.seat, action.muted);
  }
}

function agreeToFreeChat({ table }: Draft, { person }: Seated, agree: boolean): void {
  if (!table.strangers || agree === (person.freeChat ?? false)) return;
  person.freeChat = agree;
  table.talkRev++;
}

function say(draft: Draft, speaker: Seated, saying: Saying, id: string | null = null): void {
  const { table, now } = draft;
  const talk = talkIn(draft);
  const author = speaker.person.profile.id;
  if (id !== null && talk.chat.some((line) => line.id === id && line.author === author)) return;
  const line = { n: table.talkRev++, id, author, at: now, ...saying };
  draft.talk = { ...talk, chat: withinLimits([...talk.chat, line]) };

  // A device keeps one notification a game, and chat must not cover a turn.
  for (const seat of listenersOf(draft, author).filter((one) => !turnOf(table, one)))
    notify(draft, seat, { kind: "chat", line: line.n });
}

/** The other people at the table, less those who have muted the author. */
function listenersOf(draft: Draft, author: string): Seat[] {
  const { muted } = talkIn(draft);
  return peopleAt(draft.table)
    .filter(
      ({ person: { profile } }) => profile.id !== author && !muted[profile.id]?.includes(author),
    )
    .map(({ seat }) => seat);
}

function withinLimits(chat: readonly Line[]): Line[] {
  let bytes = 0;
  const last = chat.findLastIndex(
    (line) => (bytes += utf8Length(JSON.stringify(line))) > LIMITS.chatBytes,
  );
  return chat.slice(last + 1).slice(-LIMITS.chatLines);
}

function checkUnchanged(current = "", { text, from }: TextEdit): Refusal | void {
  if (from !== undefined && from !== current && text !== current)
    return refuse("changed", m.textChanged);
}

function pinConventions(draft: Draft, { seat, person }: Seated, edit: TextEdit): Refusal | void {
  const { text } = edit;
  const talk = talkIn(draft);
  const team = teamOf(draft.game, seat);
  if (team === undefined) return refuse("no-teams", m.noTeams);
  if (person.presence === "resigned") return refuse("resigned", m.resignedFromTeam);
  if ((edit.team ?? team) !== team) return refuse("changed", m.teamChanged);
  const refusal = checkUnchanged(talk.conventions[team], edit);
  if (refusal || text === (talk.conventions[team] ?? "")) return refusal;
  draft.talk = { ...talk, conventions: { ...talk.conventions, [team]: text } };
  draft.table.talkRev++;
  for (const listener of listenersOf(draft, person.profile.id))
    notify(draft, listener, { kind: "conventions", team });
}

/** Any number of people may pass through a lobby, so only the latest to leave keep their notes. */
function saveNotes(draft: Draft, by: string, edit: TextEdit): Refusal | void {
  const talk = talkIn(draft);
  const refusal = checkUnchanged(talk.notes[by], edit);
  if (refusal) return refusal;
  const notes = Object.entries({ ...talk.notes, [by]: edit.text });
  const former = notes.filter(([id]) => seatOf(draft.table, id) === null);
  const dropped = former.slice(0, -LIMITS.formerNotes);
  draft.talk = {
    ...talk,
    notes: Object.fromEntries(notes.filter((one) => !dropped.includes(one))),
  };
}

function mute(draft: Draft, by: string, seat: Seat, muted: boolean): Refusal | void {
  const talk = talkIn(draft);
  const target = personIn(draft.table, seat)?.profile.id;
  if (!target || target === by) return refuse("no-such-seat", m.nobodyToMute);
  const others = (talk.muted[by] ?? []).filter((id) => id !== target);
  draft.talk = { ...talk, muted: { ...talk.muted, [by]: muted ? [...others, target] : others } };
}

export function hasMuted(draft: Draft, seat: Seat, other: string): boolean {
  const id = personIn(draft.table, seat)?.profile.id;
  return id !== undefined && (talkIn(draft).muted[id]?.includes(other) ?? false);
}
