import * as v from "valibot";
import type { Happening, Seat, Sight } from "../../game.ts";
import { explain } from "../../protocol/explain.ts";
import { diff } from "../../protocol/patch.ts";
import { refuse, type Refusal } from "../../refusal.ts";
import { takeSeatBack } from "../people/absence.ts";
import type { LoggedMove } from "./log.ts";
import { makeMove, playingAt } from "./moves.ts";
import { movesSince, type Draft } from "../draft.ts";
import { linesFor, viewIn } from "../views/visible.ts";
import { labelsAt, peopleAt, personIn, turnOf, type Play, type Seated } from "../state.ts";

/** Words about dropped parts add up until their owner looks, to about this many characters. */
const NOTE_LENGTH = 400;

export function savePlan(draft: Draft, by: string, wanted: unknown): Refusal | void {
  const { table, game } = draft;
  const playing = playingAt(table, by);
  if (!playing.ok) return playing;
  const { seat, person, play } = playing.value;
  const plan = v.safeParse(v.nullable(game.plans?.schema ?? v.never()), wanted);
  if (!plan.success) return refuse("bad-plan", explain(plan.issues));
  const objection = plan.output && game.plans?.objection(plan.output, viewIn(play, game, seat));
  if (objection) return objection;
  if (person.presence === "absent") takeSeatBack(draft, play, playing.value);
  if (diff({ plan: person.plan }, { plan: plan.output }).length > 0) person.plan = plan.output;
  Object.assign(person, { planNote: null, misses: 0 });
}

/** Plays plans and forced moves until the game waits on a choice. */
export function moveAutomatically(draft: Draft): void {
  const { play } = draft.table;
  if (!play) return;
  const present = peopleAt(draft.table).filter(({ person }) => person.presence === "here");
  for (let moved = true; moved && play.turns.length > 0;) {
    moved =
      present.some((one) => hasNews(draft, one) && followPlan(draft, play, one)) ||
      present.some((one) => playForced(draft, play, one));
  }
  play.ordersAt = ordersToWorkOut(draft, play).length > 0 ? (play.ordersAt ?? draft.now) : null;
}

/** A plan that has been followed has nothing more to say until it or the position changes. */
function hasNews({ before, moves }: Draft, { seat, person }: Seated): boolean {
  return moves.length > 0 || person.plan !== personIn(before, seat)?.plan;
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

function followPlan(draft: Draft, play: Play, seated: Seated): boolean {
  const { seat, person } = seated;
  const { plans } = draft.game;
  if (!plans || !person.plan) return false;
  const voice = { names: labelsAt(draft.table), you: seat };
  const step = plans.follow(
    person.plan,
    sightFor(draft, play, seat, () => movesSince(draft, 0)),
    draft.random,
  );
  person.plan = step.rest;
  for (const dropped of step.dropped) addNote(seated, plans.describeDropped(dropped, voice));
  if (!step.move) return false;
  const refusal = makeMove(draft, play, { seat, move: step.move, id: null, by: "plan" });
  if (!refusal) return true;
  person.plan = null;
  addNote(seated, `Your plan was dropped. ${refusal.message}`);
  return false;
}

function addNote({ person }: Seated, words: string): void {
  const both = `${person.planNote ?? ""} ${words}`.trim();
  person.planNote = both.length > NOTE_LENGTH ? words : both;
}

/** Most plans wait without reading the log, and so cost a move nothing that grows with the game. */
function sightFor({ game }: Draft, play: Play, seat: Seat, readLog: () => LoggedMove[]): Sight {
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
