import * as v from "valibot";
import type { Happening, Sight } from "../game.ts";
import { explain } from "../protocol/explain.ts";
import { refuse, type Refusal } from "../refusal.ts";
import { takeSeatBack } from "./absence.ts";
import { makeMove, playingAt } from "./play.ts";
import { movesSince, type Sitting } from "./sitting.ts";
import { linesFor } from "./visible.ts";
import { namesAt, peopleAt, turnOf, type Play, type Seated } from "./table.ts";

/** Words about dropped parts add up until their owner looks, to about this many characters. */
const NOTE_LENGTH = 400;

export function savePlan(sitting: Sitting, by: string, wanted: unknown): Refusal | void {
  const { table, game } = sitting;
  const playing = playingAt(table, by);
  if (!playing.ok) return playing;
  const { seat, person, play } = playing.value;
  const plan = v.safeParse(v.nullable(game.plans.schema), wanted);
  if (!plan.success) return refuse("bad-plan", explain(plan.issues));
  const objection = plan.output && game.plans.objection(plan.output, game.view(play.state, seat));
  if (objection) return objection;
  if (person.presence === "absent") takeSeatBack(sitting, play, playing.value);
  Object.assign(person, { plan: plan.output, planNote: null, misses: 0 });
  callOrders(sitting, play);
}

/** Plays plans and forced moves until the game waits on a choice. */
export function moveAutomatically(sitting: Sitting): void {
  const { play } = sitting.table;
  const present = peopleAt(sitting.table).filter(({ person }) => person.presence === "here");
  for (let moved = true; moved && play && play.turns.length > 0;) {
    moved =
      present.some((one) => followPlan(sitting, play, one)) ||
      present.some((one) => playForced(sitting, play, one));
  }
  if (play && sitting.moves.length > 0) callOrders(sitting, play);
}

function withOrders({ table, game }: Sitting): Seated[] {
  return peopleAt(table).filter(
    ({ person }) => person.plan && game.plans.standing?.isIn(person.plan),
  );
}

function callOrders(sitting: Sitting, play: Play): void {
  play.ordersAt = withOrders(sitting).length > 0 ? sitting.now : null;
  play.ordersFrom = undefined;
}

/** Makes the first move that a standing order calls for. That move calls for another look. */
export function followOneOrder(sitting: Sitting, play: Play): void {
  const { standing } = sitting.game.plans;
  const left = withOrders(sitting).filter(({ seat }) => seat >= (play.ordersFrom ?? 0));
  const batch = left.splice(0, standing?.atOnce(sitting.table.seats.length) ?? 0);
  play.ordersAt = left.length > 0 ? sitting.now : null;
  play.ordersFrom = left.at(0)?.seat;
  for (const seated of batch) {
    const move = standing?.move(sightFor(sitting, play, seated));
    if (move && !makeMove(sitting, play, { seat: seated.seat, move, id: null, by: "plan" })) return;
  }
}

function followPlan(sitting: Sitting, play: Play, seated: Seated): boolean {
  const { seat, person } = seated;
  if (!person.plan) return false;
  const voice = { names: namesAt(sitting.table), you: seat };
  const step = sitting.game.plans.follow(
    person.plan,
    sightFor(sitting, play, seated),
    voice,
    sitting.random,
  );
  person.plan = step.rest;
  if (step.dropped) addNote(seated, step.dropped);
  if (!step.move) return false;
  const refusal = makeMove(sitting, play, { seat, move: step.move, id: null, by: "plan" });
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
function sightFor(sitting: Sitting, play: Play, { seat }: Seated): Sight {
  const view = sitting.game.view(play.state, seat);
  let log: Happening[] | undefined;
  return {
    seat,
    view,
    get log() {
      return (log ??= linesFor(sitting.game, { view, you: seat }, movesSince(sitting, 0)));
    },
  };
}

/** It goes by a spectator's view, since a move that came at once would otherwise give a hand away. */
function playForced(sitting: Sitting, play: Play, { seat }: Seated): boolean {
  const { table, game } = sitting;
  const move = turnOf(table, seat) && game.forced(game.view(play.state, null), seat);
  return move ? !makeMove(sitting, play, { seat, move, id: null, by: "forced" }) : false;
}
