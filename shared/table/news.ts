import type { Seat } from "../game.ts";
import type { GameSummary, Scene } from "../protocol/snapshot.ts";
import { ownDeadline, wordsFor, type Notice } from "./notices.ts";
import { lapsedKinds, type Parcel } from "./outbox.ts";
import { restApplies } from "./rest.ts";
import type { Surroundings } from "./sitting.ts";
import { sceneOf } from "./snapshot.ts";
import {
  isUnfilled,
  namesAt,
  personIn,
  runningTurn,
  seatOf,
  type Person,
  type Table,
} from "./table.ts";

/** A notice put into words. */
export interface Alert {
  readonly kind: Notice["kind"];
  /** The table's revision when it arose, by which a repeat is known. */
  readonly rev: number;
  /** The turn that it is about, if any. */
  readonly turn: number | null;
  /** Whether it waits while the player sleeps or is on holiday. */
  readonly canWait: boolean;
  readonly title: string;
  readonly body: string;
}

/** What a table tells a player's own object. */
export interface News {
  readonly table: string;
  /** A cancelled rematch can be opened again under its id, and then counts its revisions anew. */
  readonly createdAt: number;
  readonly rev: number;
  /** The revision of the player's profile that the table has. */
  readonly profileRev: number | null;
  /** `null` once the player has no seat there. */
  readonly summary: GameSummary | null;
  /** The player's running turn. */
  readonly turn: number | null;
  /** The kinds of alert that are out of date, should one still be owed. */
  readonly lapsed: readonly string[];
  readonly alert: Alert | null;
}

/** Words a parcel as it is sent. */
export function newsFor(
  table: Table,
  { game, log, now }: Pick<Surroundings, "game" | "log" | "now">,
  id: string,
  { notice }: Parcel,
): News {
  const seat = seatOf(table, id);
  const person = personIn(table, seat);
  const scene = sceneOf(table, game, seat);
  const voice = { names: namesAt(table), you: seat };
  return {
    table: table.id,
    createdAt: table.createdAt,
    rev: table.rev,
    profileRev: person?.profile.rev ?? null,
    summary: person && seat !== null ? summaryOf(table, scene, seat, person) : null,
    turn: runningTurn(table, seat),
    lapsed: lapsedKinds(table, seat),
    alert: notice && {
      kind: notice.kind,
      rev: notice.rev,
      turn: "turn" in notice ? notice.turn : null,
      canWait: restApplies(table.secondsPerMove),
      title: game.title,
      body: wordsFor(notice, { scene, voice, game, log, now }),
    },
  };
}

function summaryOf(table: Table, scene: Scene, you: Seat, { presence }: Person): GameSummary {
  const resigned = presence === "resigned";
  return {
    id: scene.id,
    game: scene.game,
    status: resigned ? "over" : scene.status,
    yourMove: runningTurn(table, you) !== null,
    deadline: ownDeadline(scene),
    others: namesAt(table).filter((name, seat) => name !== "" && seat !== you),
    freeSeats: table.seats.filter(isUnfilled).length,
    presence,
    shelved: scene.shelved,
    outcome: resigned ? "lost" : outcomeOf(scene, you),
    updatedAt: table.changedAt,
  };
}

function outcomeOf({ winners, seats }: Scene, you: Seat): GameSummary["outcome"] {
  if (winners.length === 0) return null;
  if (winners.length === seats.length) return "drawn";
  return winners.includes(you) ? "won" : "lost";
}
