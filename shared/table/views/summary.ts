import { type Game, type Seat, sideOf, type Viewer } from "../../game.ts";
import { describeResult } from "../../outcome-words.ts";
import { CALLED_OFF, verdictFor } from "../../outcome.ts";
import type { GameSummary } from "../../protocol/snapshot.ts";
import { language } from "../../wording/language.ts";
import { shownProposal } from "../agreements/proposals.ts";
import { hasAsked } from "../lobby/seat-requests.ts";
import * as m from "../messages.ts";
import { clubAt, markedAsBot, shownName, storedNameOf, titleAt, voiceAt } from "../names.ts";
import {
  hasSeatToGive,
  inviterOf,
  isBotAccount,
  isFull,
  isPaused,
  isShelved,
  isUnfilled,
  peopleAt,
  personIn,
  runningTurn,
  seatOf,
  statusOf,
  turnOf,
  type Person,
  type Seated,
  type TableState,
} from "../state.ts";
import { deadlineOf } from "../time/clock.ts";
import { restApplies } from "../time/rest.ts";

/** With more people, naming who is awaited would write every list at each turn, and not just two. */
const NAMED_UP_TO = 3;

/** The table as a row of a player's list, or `null` if they neither have a seat at it nor have asked for one. */
export function summaryOf(table: TableState, game: Game, player: string): GameSummary | null {
  const seat = seatOf(table, player);
  const person = personIn(table, seat);
  if (seat === null || !person) return hasAsked(table, player) ? requestRowOf(table) : null;
  const resigned = person.presence === "resigned";
  const outcome = table.play?.outcome;
  const turn = runningTurn(table, seat);
  const proposal = shownProposal(table);
  const awaited = awaitedOf(table, { seat, person });
  return {
    id: table.id,
    game: table.game,
    ...(table.name && { name: table.name.text }),
    ...clubAt(table),
    status: resigned ? "over" : statusOf(table),
    yourMove: awaited === "move",
    awaited,
    ...(turn !== null && { turn }),
    deadline: deadlineOf(table, turnOf(table, seat)),
    ...othersOf(table, seat),
    ...standingOf(table, game, seat),
    freeSeats: table.seats.filter(isUnfilled).length,
    presence: person.presence,
    ...invitedByOf(table, person),
    shelved: isShelved(table),
    ...(!resigned && isPaused(table) && { paused: true }),
    ...(table.play?.ending?.reason === CALLED_OFF && { calledOff: true }),
    ...(proposal?.waitingOn.includes(seat) && { proposal: proposal.kind }),
    outcome: outcome ? verdictFor(outcome, game, seat) : resigned ? "lost" : null,
    updatedAt: table.changedAt,
  };
}

/** It says nothing of the play, so that moves do not write the lists of those who wait. */
function requestRowOf(table: TableState): GameSummary {
  return {
    id: table.id,
    game: table.game,
    ...(table.name && { name: table.name.text }),
    status: statusOf(table),
    yourMove: false,
    awaited: null,
    deadline: null,
    ...othersOf(table, null),
    freeSeats: table.seats.filter(isUnfilled).length,
    presence: "absent",
    request: hasSeatToGive(table) ? "seat-free" : "waiting",
    shelved: false,
    outcome: null,
    updatedAt: table.changedAt,
  };
}

function othersOf(table: TableState, you: Viewer): Pick<GameSummary, "others" | "botAccounts"> {
  const others = table.seats.flatMap((one, seat) =>
    one.kind === "free" || seat === you ? [] : one,
  );
  const botAccounts = others.flatMap((one, place) => (isBotAccount(one) ? place : []));
  return { others: others.map(storedNameOf), ...(botAccounts.length > 0 && { botAccounts }) };
}

/** A stored row as its reader gets it. */
export function shownSummary(summary: GameSummary): GameSummary {
  const { others, waitingFor, botAccounts } = summary;
  const shown = (name: string, place: number): string =>
    botAccounts?.includes(place) ? markedAsBot(shownName(name)) : shownName(name);
  return {
    ...summary,
    others: others.map(shown),
    ...(waitingFor && { waitingFor: waitingFor.map((name) => shown(name, others.indexOf(name))) }),
  };
}

/** If whoever asked has left, the invitation stands in the host's name. */
function invitedByOf(table: TableState, person: Person): Pick<GameSummary, "invitedBy"> {
  if (person.invitation?.rematch !== false) return {};
  const seat = seatOf(table, inviterOf(table, person) ?? null) ?? seatOf(table, table.host);
  return { invitedBy: personIn(table, seat)?.profile.name };
}

/** Each change to this is written to every player's list, so a live game goes without it. */
function standingOf(
  table: TableState,
  game: Game,
  you: Seat,
): Pick<GameSummary, "score" | "waitingFor"> {
  const { play } = table;
  if (!play || (!play.outcome && !restApplies(table.secondsPerMove))) return {};
  const scores = game.scores(play.state);
  const rival = Math.max(...scores.filter((_, seat) => sideOf(game, seat) !== sideOf(game, you)));
  const score = { yours: scores[you], rival };
  const people = peopleAt(table);
  if (people.length > NAMED_UP_TO) return { score };
  const waitingFor = people
    .filter(({ seat }) => seat !== you && runningTurn(table, seat) !== null)
    .map(({ person }) => storedNameOf(person));
  return { score, waitingFor };
}

function awaitedOf(table: TableState, { seat, person }: Seated): GameSummary["awaited"] {
  if (runningTurn(table, seat) !== null) return "move";
  if (person.presence === "invited") return "join";
  if (table.check && !isBotAccount(person)) return "start";
  if (person.presence === "absent" && statusOf(table) === "playing") return "return";
  return !table.play && isFull(table) && person.profile.id === table.host ? "start" : null;
}

/** What a chat app shows under a table's link. */
export interface Preview {
  readonly title: string;
  readonly description: string;
}

export function previewOf(table: TableState, game: Game): Preview {
  const { title, description } = unnamedPreviewOf(table, game);
  return { title: titleAt(table, title), description };
}

function unnamedPreviewOf(table: TableState, game: Game): Preview {
  const voice = voiceAt(table, null);
  const labels = voice.names;
  if (table.play) {
    const names = new Intl.ListFormat(language().locale, { type: "unit", style: "short" }).format(
      labels,
    );
    const { state, outcome } = table.play;
    if (!outcome) return { title: game.title, description: m.previewPlaying({ names }) };
    const result = describeResult({ scores: game.scores(state), outcome }, game, voice);
    return {
      title: m.previewResult({ game: game.title, result }),
      description: m.previewOver({ names }),
    };
  }
  const free = table.seats.filter(isUnfilled).length;
  return {
    title: m.invitation({ host: labels[seatOf(table, table.host) ?? 0], game: game.title }),
    description: `${m.freeSeats({ free, seats: labels.length })} ${game.blurb}`,
  };
}
