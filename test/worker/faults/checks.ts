import { expect } from "vitest";
import { findGame } from "../../../shared/games/index.ts";
import { stranger } from "../support/api.ts";
import { stored } from "./objects.ts";

/** The four promises, checked once the faults have stopped and the alarms have fallen quiet. */
export async function checkRound({ tables, people, network, tally }) {
  for (const table of tables) {
    const disk = await stored(table.id);
    checkMoves(table, disk, network.sent);
    checkNotStuck(disk);
    tally["owed notifications checked"] += checkNotifications(table, disk);
  }
  // These requests come last, since they could set a forgotten alarm again.
  const scenes = await Promise.all(tables.map(({ id }) => stranger.see(id)));
  for (const person of people) await checkHome(person, tables, scenes);
  tally["home lists checked"] += people.length;
}

function checkMoves(watched, { table, log }, sent) {
  const broken = "A move is lost or doubled";
  expect(
    log.map(({ n }) => n),
    broken,
  ).toEqual([...Array(table.play.moveCount).keys()]);
  const lines = log.map(({ seat, move, id }) => `${id} ${seat} ${move}`);
  expect(lines.slice(0, watched.lines.length), broken).toEqual(watched.lines);
  watched.lines = lines;

  const own = sent.filter((move) => move.table === table.id);
  const linesOf = (moves) =>
    moves.map(({ request, seat }) => `${request.id} ${seat} ${request.move}`);
  const unanswered = linesOf(own.filter(({ outcome }) => !outcome));
  const logged = lines.filter((line, n) => log[n].id !== null && !unanswered.includes(line));
  const saved = linesOf(own.filter(({ outcome }) => outcome === "saved"));
  expect(logged.toSorted(), broken).toEqual(saved.toSorted());

  const game = findGame(table.game);
  let state = game.begin(table.seats.length, table.options, table.play.start).value;
  for (const { seat, move } of log) {
    const applied = game.apply(state, seat, game.parse(move, table.options).value);
    expect(applied.message, broken).toBeUndefined();
    state = applied.value.state;
  }
  expect(table.play.state, broken).toEqual(state);
}

/** A quiet game waits only on people who are there, and will wake when their time is up. */
function checkNotStuck({ table, alarm }) {
  const awaited = findGame(table.game).waitingOn(table.play.state);
  if (table.play.ending || awaited.length === 0) return;
  if (!table.seats.some(({ presence }) => presence === "here")) return;
  for (const seat of awaited)
    expect(table.seats[seat].presence ?? "bot", "A game is stuck").toBe("here");
  if (table.secondsPerMove === null) return;
  const latest = Date.now() + table.secondsPerMove * 1000;
  expect(alarm ?? Infinity, "A game is stuck: no alarm is set").toBeLessThanOrEqual(latest);
}

/** What is owed is worked out from the log, not from the outbox. Gives how many were. */
function checkNotifications({ seated, backAt }, { table, log }) {
  const lost = "A notification is lost";
  const latest = (seat) =>
    seated[seat].device.received.findLast(({ notification }) => notification.tag === table.id);
  const people = [...seated.keys()];
  if (table.play.turns.length === 0) {
    for (const seat of people) expect(latest(seat)?.notification.body, lost).toMatch(/is over/);
    return people.length;
  }
  const owed = table.play.turns.filter(({ seat, from }) => {
    const cause = log[from - 1];
    const knows = !cause || (cause.seat === seat && cause.id !== null) || backAt[seat] >= cause.at;
    return table.seats[seat].presence === "here" && !knows;
  });
  for (const { seat, from } of owed)
    expect(latest(seat)?.at ?? 0, lost).toBeGreaterThan(log[from - 1].at);
  return owed.length;
}

async function checkHome(person, tables, scenes) {
  const due = tables.flatMap(({ id, seated }, index) => {
    const seat = seated.indexOf(person);
    if (seat < 0) return [];
    const { status, waitingOn, deadlines, seats, winners } = scenes[index];
    // A finished game keeps the names that it ended with.
    const names = seats.map(({ name }, at) => (status !== "over" && seated[at]?.name) || name);
    const result = winners.includes(seat) ? "won" : "lost";
    const summary = {
      status,
      yourMove: waitingOn.includes(seat) && seats[seat].presence === "here",
      deadline: deadlines[waitingOn.indexOf(seat)] ?? null,
      others: names.toSpliced(seat, 1),
      outcome: status !== "over" ? null : winners.length === seats.length ? "drawn" : result,
    };
    return [[id, expect.objectContaining(summary)]];
  });
  const listed = (await person.games()).map((summary) => [summary.id, summary]);
  expect(Object.fromEntries(listed), "A home list is wrong").toEqual(Object.fromEntries(due));
}
