import { expect } from "vitest";
import { pick } from "../../../shared/random.ts";
import { DAY, SECOND } from "../support/clock.ts";
import { invite } from "./invitations.ts";
import { Ledger } from "./ledger.ts";
import { insist } from "./network.ts";
import { successorOf } from "./people.ts";

const WEIGHTS = {
  join: 24,
  leave: 2,
  remove: 2,
  bots: 2,
  swap: 2,
  shuffle: 2,
  resize: 2,
  fill: 4,
  start: 8,
  cancel: 1,
};
const ACTIONS = Object.entries(WEIGHTS).flatMap(([action, weight]) => Array(weight).fill(action));

const seatCountsOf = (game) => game.seatCounts.filter((count) => count <= 6);

/** A new game has no id of the client's, so one that is asked for twice is opened twice: calm only. */
export async function openTable({ random, people, tables, tally }, game) {
  const host = pick(people.present, random);
  const { json } = await host.post("/api/games", {
    game: game.id,
    seats: pick(seatCountsOf(game), random),
    options: pick(game.presets, random).options,
    secondsPerMove: random.below(4) ? DAY / SECOND : null,
    autoStart: !tally.lacks("lobby: start") && random.below(2) === 0,
  });
  const ledger = new Ledger(json, game);
  ledger.seat(host);
  ledger.wantsRematch = tally.lacks("rematches") || random.below(3) === 0;
  tables.push(ledger);
}

export async function actInLobby(round, ledger, table) {
  const { random, people, tally } = round;
  if (random.below(tally.lacks("lobby: invite") ? 2 : 5) === 0) return invite(round, ledger, table);
  const host = people.withId(table.host);
  const action = chooseAction(round, table);
  const seat = pick([...table.seats.keys()], random);
  const sitter = people.withId(table.seats[seat].profile?.id);
  const send = (person, body) => person.act(ledger.id, action, body);
  const count = ({ status }) => tally.add(`lobby: ${action}`, Number(status < 300));

  if (action === "join") {
    const person = pick(people.present, random);
    const answer = await insist(() => send(person));
    if (answer.status === 200) ledger.seat(person);
    count(answer);
  } else if (action === "leave" || action === "remove") {
    // Whether an heir who leaves takes the inherited seat along depends on which came first.
    if (!sitter || !host || ledger.isUnsettled || (action === "remove" && sitter === host)) return;
    count(await insist(() => (action === "leave" ? send(sitter) : send(host, { seat }))));
    ledger.unseat(sitter);
  } else if (host && action === "cancel") {
    count(await insist(() => send(host)));
    ledger.cancelled = true;
  } else if (host) {
    const bodies = {
      bots: { level: "easy" },
      fill: { level: "medium" },
      swap: { from: seat, to: random.below(table.seats.length) },
      resize: { seats: pick(seatCountsOf(ledger.game), random) },
    };
    count(await send(host, bodies[action]));
  }
}

/** What the run has not done yet is more likely, so that a short one does it all. */
function chooseAction({ random, tally }, table) {
  const untried = Object.keys(WEIGHTS).find((action) => tally.lacks(`lobby: ${action}`));
  const isAlone = table.seats.filter(({ kind }) => kind === "person").length < 2;
  if (isAlone && random.below(4) > 0) return "join";
  return untried && random.below(3) > 0 ? untried : pick(ACTIONS, random);
}

/** One player asks for a rematch, or two at once. Each other seat is kept, unless it was resigned. */
export async function askForRematch({ random, tables, tally }, old) {
  const places = old.places.filter(({ presence }) => presence !== "resigned");
  const askers = places.map(({ person }) => person).filter(({ goneAt }) => !goneAt);
  // With two seats on their way to one heir, either may be the one that is kept.
  if (old.places.some(({ person }) => old.placesOf(successorOf(person)).length > 1)) return;
  old.wantsRematch = false;
  if (askers.length === 0) return;

  const asking = [...new Set([pick(askers, random), pick(askers, random)])];
  const answers = await Promise.all(asking.map((one) => insist(() => one.act(old.id, "rematch"))));
  for (const { status, text } of answers) expect(status, `A rematch is wrong: ${text}`).toBe(200);
  const { id, proof } = answers[0].json;
  expect(answers.at(-1).json.id, "A rematch is wrong: there are two").toBe(id);
  expect(
    tables.map(({ seedHash }) => seedHash),
    "A rematch is wrong: its seed has been used",
  ).not.toContain(proof.seedHash);

  old.rematch = new Ledger(answers[0].json, old.game);
  for (const { person } of places) old.rematch.seat(person, !asking.includes(person));
  tables.push(old.rematch);
  tally.add("rematches");
}
