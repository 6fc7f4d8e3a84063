import * as v from "valibot";
import type { Game, Happening, Seat, Sight, Viewer } from "../../game.ts";
import { parse } from "../../protocol/parse.ts";
import { diff } from "../../protocol/patch.ts";
import { type Refusal, refuse } from "../../refusal.ts";
import type { Voice } from "../../voice.ts";
import { type LoggedMove, movesSince, type Draft } from "../draft.ts";
import * as m from "../messages.ts";
import { voiceAt } from "../names.ts";
import { notify } from "../notifications/outbox.ts";
import { takeSeatBack } from "../people/absence.ts";
import {
  isPaused,
  peopleAt,
  personIn,
  turnOf,
  type Play,
  type Seated,
  NO_PLANNING,
  type Person,
  type PlanNote,
  type TableState,
} from "../state.ts";
import { linesFor, viewIn } from "../views/visible.ts";
import { makeMove, playingAt } from "./moves.ts";

/** Words about dropped parts add up until their owner looks, to about this many characters. */
const NOTE_LENGTH = 400;
const NOTE_PARTS = 10;

export interface PlanRequest {
  readonly plan: unknown;
  readonly from?: unknown;
  readonly offTurn?: true;
}

export function savePlan(
  draft: Draft,
  by: string,
  wanted: unknown,
  { from, offTurn }: Omit<PlanRequest, "plan"> = {},
): Refusal | void {
  const { table, game } = draft;
  const playing = playingAt(table, by);
  if (!playing.ok) return playing;
  const { seat, person, play } = playing.value;
  const plan = parse(v.nullable(game.plans?.schema ?? v.never()), wanted, "bad-plan");
  if (!plan.ok) return plan;
  if (offTurn && turnOf(table, seat)) return refuse("your-turn", m.turnHasCome);
  const isSaved = (other: unknown): boolean =>
    diff({ plan: person.plan }, { plan: other }).length === 0;
  if (from !== undefined && !isSaved(from) && !isSaved(plan.value))
    return refuse("changed", m.planChanged);
  const objection = plan.value && game.plans?.objection(plan.value, viewIn(play, game, seat));
  if (objection) return objection;
  if (person.presence === "absent") takeSeatBack(draft, play, playing.value);
  if (!isSaved(plan.value)) person.plan = plan.value;
  Object.assign(person, { planNote: null, misses: 0, plannedAt: play.moveCount });
}

/** Plays plans and forced moves until the game waits on a choice. */
export function moveAutomatically(draft: Draft): void {
  const { play } = draft.table;
  if (!play) return;
  const present = peopleAt(draft.table).filter(({ person }) => person.presence === "here");
  for (let moved = !play.pause; moved && play.turns.length > 0;) {
    moved =
      present.some((one) => needsFollowing(draft, one) && followPlan(draft, play, one)) ||
      present.some((one) => playForced(draft, play, one));
  }
  play.ordersAt = ordersToWorkOut(draft, play).length > 0 ? (play.ordersAt ?? draft.now) : null;
  forecastPlans(draft, play);
}

/**
 * An alert is raised by the move that makes it true, and so is known and acknowledged by that move's
 * revision. What is true already as a plan is saved is on its owner's screen, and raises none.
 */
function forecastPlans(draft: Draft, play: Play): void {
  const { plans } = draft.game;
  let moves: LoggedMove[] | undefined;
  const readLog = (): LoggedMove[] => (moves ??= movesSince(draft, 0));
  for (const { seat, person } of peopleAt(draft.table)) {
    if (!plans || !person.plan) delete person.forecast;
    else if (needsFollowing(draft, { seat, person })) {
      const told = person.forecast?.alerts ?? [];
      person.forecast = plans.forecast(person.plan, sightFor(draft, play, seat, readLog));
      // The notice names them all, since it replaces any that is still waiting.
      const { alerts } = person.forecast;
      if (alerts.some((alert) => !told.includes(alert)) && draft.moves.length > 0)
        notify(draft, seat, { kind: "alert", alerts });
    }
  }
}

/** A plan that has been followed has nothing more to say until it or the position changes, or a pause ends. */
function needsFollowing({ before, table, moves }: Draft, { seat, person }: Seated): boolean {
  const resumed = isPaused(before) && !isPaused(table);
  return moves.length > 0 || resumed || person.plan !== personIn(before, seat)?.plan;
}

function ordersToWorkOut({ table, game }: Draft, play: Play): Seated[] {
  return peopleAt(table).filter(
    ({ person: { plan, orderIdleAt } }) =>
      plan && orderIdleAt !== play.moveCount && game.plans?.standing?.isIn(plan),
  );
}

/** Makes the first move that a standing order calls for, and says whether there was one. */
export function followOrders(draft: Draft, play: Play): boolean {
  let moves: LoggedMove[] | undefined;
  const readLog = (): LoggedMove[] => (moves ??= movesSince(draft, 0));
  play.ordersAt = null;
  for (const { seat, person } of ordersToWorkOut(draft, play)) {
    const move = draft.game.plans?.standing?.move(sightFor(draft, play, seat, readLog));
    if (move && !makeMove(draft, play, { seat, move, id: null, by: "plan" })) return true;
    person.orderIdleAt = play.moveCount;
  }
  return false;
}

function followPlan(draft: Draft, play: Play, { seat, person }: Seated): boolean {
  const { plans } = draft.game;
  if (!plans || !person.plan) return false;
  const step = plans.follow(
    person.plan,
    sightFor(draft, play, seat, () => movesSince(draft, 0)),
    draft.random,
  );
  person.plan = step.rest;
  for (const dropped of step.dropped) addNote(person, { kind: "dropped", dropped });
  if (!step.move) return false;
  const refusal = makeMove(draft, play, { seat, move: step.move, id: null, by: "plan" });
  if (!refusal) return true;
  person.plan = null;
  addNote(person, { kind: "refused" });
  return false;
}

function addNote(person: Person, note: PlanNote): void {
  person.planNote = [...(person.planNote ?? []), note].slice(-NOTE_PARTS);
}

/**
 * A bot is about to stand in for this person. Their plan goes, or it would play the moment that they
 * came back, in a position that it was not made for. One who can come back is told so.
 */
export function setPlanAside(person: Person): void {
  if (person.presence === "resigned") Object.assign(person, NO_PLANNING);
  if (!person.plan) return;
  person.plan = null;
  addNote(person, { kind: "set-aside" });
}

export function planNoteFor(table: TableState, game: Game, you: Viewer): string | null {
  const notes = personIn(table, you)?.planNote;
  if (!notes) return null;
  const voice = voiceAt(table, you);
  return notes
    .map((note) => noteText(note, game, voice))
    .reduce((text, next) => (text.length + next.length < NOTE_LENGTH ? `${text} ${next}` : next));
}

function noteText(note: PlanNote, { plans }: Game, voice: Voice): string {
  switch (note.kind) {
    case "dropped":
      return plans?.describeDropped(note.dropped, voice) ?? m.planPartDropped();
    case "refused":
      return m.planDropped();
    case "set-aside":
      return m.planSetAside();
    case "text":
      return note.text ?? m.planPartDropped();
  }
}

/** The log is read only for a plan that deduces from it. */
export function sightFor(
  { game }: Pick<Draft, "game">,
  play: Play,
  seat: Seat,
  readLog: () => LoggedMove[],
): Sight {
  const view = viewIn(play, game, seat);
  let log: Happening[] | undefined;
  return {
    seat,
    view,
    get log() {
      return (log ??= linesFor(game, { view, you: seat }, readLog()));
    },
  };
}

/** It goes by a spectator's view, since a move that came at once would otherwise give a hand away. */
function playForced(draft: Draft, play: Play, { seat }: Seated): boolean {
  const { table, game } = draft;
  const move = turnOf(table, seat) && game.forced(game.view(play.state, null), seat);
  return move ? !makeMove(draft, play, { seat, move, id: null, by: "forced" }) : false;
}
