import { type AvatarCode } from "../../avatars.ts";
import { avatarsOf } from "../../seat-avatars.ts";
import type { Game, Seat } from "../../game.ts";
import { winnersIn } from "../../outcome.ts";
import type { Scene, SeatInfo, Snapshot } from "../../protocol/snapshot.ts";
import { SECOND } from "../../time.ts";
import { isExtendable } from "../agreements/more-time.ts";
import { shownProposal, turnedDownFor } from "../agreements/proposals.ts";
import type { Log } from "../draft.ts";
import { isKeptOut } from "../lobby/keeping-out.ts";
import { anyoneMayStart, gatherBy, needsCheck, readySeats } from "../lobby/ready-check.ts";
import { hasAsked } from "../lobby/seat-requests.ts";
import { labelsAt, nameOf, clubAt } from "../names.ts";
import { planNoteFor } from "../play/plans.ts";
import {
  entropyAt,
  inviterOf,
  isPaused,
  isShelved,
  peopleAt,
  personIn,
  seatOf,
  sharedSeats,
  statusOf,
  turnOf,
  type TableState,
} from "../state.ts";
import { bankOf, deadlineOf, replaceableAt } from "../time/clock.ts";
import { catchUpOf } from "./catch-up.ts";
import { linesSince, viewAt } from "./visible.ts";

type OwnPart = Pick<
  Scene,
  | "you"
  | "removed"
  | "keptOut"
  | "keepingOut"
  | "yourRequest"
  | "invitation"
  | "turnedDown"
  | "plan"
  | "planNote"
  | "planPlays"
  | "talkRev"
  | "offers"
  | "rematch"
  | "rematchStatus"
  | "view"
>;

/** What a viewer gets of a table. It is built field by field, so a new secret cannot leak by default. */
export function sceneOf(table: TableState, game: Game, player: string | null): Scene {
  return { ...commonPartOf(table, game), ...ownPartOf(table, game, player) };
}

/** The part of a scene that is the same for everyone. */
export function commonPartOf(table: TableState, game: Game): Omit<Scene, keyof OwnPart> {
  const { play } = table;
  const labels = labelsAt(table);
  const avatars = avatarsOf(
    table.seats.map((one) => (one.kind === "free" ? null : one.kind === "bot" ? one : one.profile)),
  );
  return {
    id: table.id,
    game: table.game,
    options: table.options,
    status: statusOf(table),
    rev: table.rev,
    seats: labels.map((label, seat) => seatInfoOf(table, seat, label, avatars[seat])),
    declined: table.declined.map(({ name }) => name),
    host: seatOf(table, table.host),
    ...(table.organiser && { organised: true }),
    ...clubAt(table),
    ...(!play && table.organiser && { gatherBy: gatherBy(table) }),
    autoStart: table.autoStart,
    ...(needsCheck(table) && { readyCheck: true }),
    ...(table.check && {
      ready: {
        round: table.check.round,
        seats: readySeats(table),
        ...(anyoneMayStart(table) && { anyoneMayStart: true }),
      },
    }),
    ...requestsAt(table),
    ...(table.strangers && { strangers: true }),
    ...(table.name && { name: table.name.text }),
    termsRev: table.termsRev ?? 0,
    secondsPerMove: table.secondsPerMove,
    ...(table.bankSeconds && { bankSeconds: table.bankSeconds, banks: banksAt(table) }),
    moveCount: play?.moveCount ?? 0,
    waitingOn: play?.turns.map(({ seat }) => seat) ?? [],
    deadlines: play?.turns.map((turn) => deadlineOf(table, turn)) ?? [],
    shelved: isShelved(table),
    paused: isPaused(table),
    pausedUntil: play?.pause?.until ?? null,
    proposal: shownProposal(table),
    ending: play?.ending ?? null,
    proof: { seedHash: table.seedHash, entropy: entropyAt(table) },
    scores: play ? game.scores(play.state) : table.seats.map(() => 0),
    outcome: play?.outcome ?? null,
    winners: winnersIn(play?.outcome ?? null),
  };
}

/** Whether a viewer's scene differs from a stranger's. */
export function hasOwnPart(table: TableState, player: string | null): boolean {
  const removed = table.removed.some((id) => id === player);
  return (
    seatOf(table, player) !== null || removed || isKeptOut(table, player) || hasAsked(table, player)
  );
}

export function ownPartOf(table: TableState, game: Game, player: string | null): OwnPart {
  const you = seatOf(table, player);
  const person = personIn(table, you);
  const turnedDown = turnedDownFor(table, you);
  const inviter = inviterOf(table, person);
  return {
    you,
    ...(you === null && player !== null && table.removed.includes(player) && { removed: true }),
    ...(isKeptOut(table, player) && { keptOut: true }),
    ...(person?.profile.id === table.host && keptOutAt(table)),
    ...(hasAsked(table, player) && {
      yourRequest: { key: sharedSeats(table).at(0)?.person.offer ?? null },
    }),
    ...(inviter !== undefined && {
      invitation: { from: seatOf(table, inviter), rematch: person?.invitation?.rematch ?? true },
    }),
    ...(turnedDown && { turnedDown }),
    plan: person?.plan ?? null,
    planNote: planNoteFor(table, game, you),
    planPlays: person?.forecast?.plays ?? false,
    talkRev: person ? table.talkRev : 0,
    offers: person?.profile.id === table.host ? offersAt(table) : [],
    rematch: (person && table.rematch?.id) ?? null,
    rematchStatus: (person && table.rematch?.status) ?? null,
    view: viewAt(table, game, you),
  };
}

export function snapshotOf(
  table: TableState,
  game: Game,
  log: Log,
  player: string | null,
  since?: number,
  shown?: number,
): Snapshot {
  const scene = sceneOf(table, game, player);
  const moves =
    scene.view && scene.status === "playing" && !scene.paused ? game.legal(scene.view) : [];
  return {
    ...scene,
    legal: moves.map((move) => game.print(move)),
    log: linesSince(scene, game, log, since),
    ...(shown !== undefined && { catchUp: catchUpOf({ table, game, log, scene }, shown) }),
  };
}

function seatInfoOf(table: TableState, seat: Seat, label: string, avatar?: AvatarCode): SeatInfo {
  const occupant = table.seats[seat];
  if (occupant.kind === "free") return { kind: "free" };
  if (occupant.kind === "bot")
    return { kind: "bot", name: occupant.name, label, avatar, level: occupant.level };
  const { profile, presence } = occupant;
  const turn = turnOf(table, seat);
  return {
    kind: "person",
    name: nameOf(occupant),
    label,
    avatar,
    ...(profile.bot && { bot: true }),
    presence,
    reachable: profile.reachable,
    holidayUntil: profile.rest.holiday?.to ?? null,
    nudged: turn?.nudged ?? false,
    reminded: deadlineOf(table, turn) !== null && turn?.clock?.remindAt === null,
    ...(isExtendable(table, turn) && { extendable: true }),
    replaceableAt: replaceableAt(table, turn),
    offered: occupant.offer !== null,
  };
}

function requestsAt(table: TableState): Pick<Scene, "seatRequests"> {
  const count = table.seatRequests?.length;
  const offered = sharedSeats(table).map(({ seat }) => seat);
  return count ? { seatRequests: { count, offered } } : {};
}

function keptOutAt({ keptOut }: TableState): Pick<Scene, "keepingOut"> {
  return keptOut?.length ? { keepingOut: keptOut.map(({ n, name }) => ({ n, name })) } : {};
}

function banksAt(table: TableState): Scene["banks"] {
  return table.seats.map((one) =>
    one.kind === "person" ? Math.floor(bankOf(table, one) / SECOND) : null,
  );
}

function offersAt(table: TableState): Scene["offers"] {
  return peopleAt(table).flatMap(({ seat, person }) =>
    person.offer ? [{ seat, key: person.offer }] : [],
  );
}
