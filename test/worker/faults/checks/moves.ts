import { expect } from "vitest";

const BROKEN = "A move is lost or doubled";

export function checkMoves(ledger, { table, log }, sent, tally) {
  expect(
    log.map(({ n }) => n),
    BROKEN,
  ).toEqual([...Array(table.play.moveCount).keys()]);
  const lines = log.map(({ seat, move, id }) => `${id} ${seat} ${move}`);
  expect(lines.slice(0, ledger.lines.length), BROKEN).toEqual(ledger.lines);

  const own = sent.filter((move) => move.table === ledger.id);
  const linesOf = (moves) =>
    moves.map(({ request, seat }) => `${request.id} ${seat} ${request.move}`);
  const unanswered = linesOf(own.filter(({ outcome }) => !outcome));
  const logged = lines.filter((line, n) => log[n].id !== null && !unanswered.includes(line));
  const saved = linesOf(own.filter(({ outcome }) => outcome === "saved"));
  expect(logged.toSorted(), BROKEN).toEqual(saved.toSorted());

  const { game } = ledger;
  ledger.state ??= game.begin(table.seats.length, table.options, table.play.start).value;
  for (const { seat, move, id, by } of log.slice(ledger.lines.length)) {
    const applied = game.apply(ledger.state, seat, game.parse(move, table.options).value);
    expect(applied.message, BROKEN).toBeUndefined();
    ledger.state = applied.value.state;
    tally.add("moves");
    tally.add(`moves by ${id ? "person" : (by ?? "bot")}`);
  }
  expect(table.play.state, BROKEN).toEqual(ledger.state);
  ledger.lines = lines;
}

/** A quiet game waits only on people who are there, and will wake when their time is up. */
export function checkNotStuck({ game }, { table, status, alarm }) {
  if (status === "over" || !table.seats.some(({ presence }) => presence === "here")) return;
  for (const seat of game.waitingOn(table.play.state))
    expect(table.seats[seat].presence ?? "bot", "A game is stuck").toBe("here");
  if (table.secondsPerMove === null) return;
  const latest = Math.max(Date.now(), table.play.clocksFrom ?? 0) + table.secondsPerMove * 1000;
  expect(alarm ?? Infinity, "A game is stuck: no alarm is set").toBeLessThanOrEqual(latest);
}
