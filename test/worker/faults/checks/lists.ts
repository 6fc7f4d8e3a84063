import { expect } from "vitest";
import { teamOf } from "../../../../shared/game.ts";

/** A home list holds exactly its owner's tables, and agrees with each. */
export async function checkHome(person, scenes, tally) {
  const due = [];
  for (const [ledger, scene] of scenes) {
    if (ledger.placesOf(person).length === 0) continue;
    const seat = ledger.placesOf(person)[0].seat ?? (await person.see(ledger.id)).you;
    due.push([ledger.id, summaryOf(ledger, scene, seat)]);
  }
  const listed = Object.fromEntries((await person.games()).map((one) => [one.id, one]));
  const broken = "A home list is wrong";
  expect(Object.keys(listed).toSorted(), broken).toEqual(due.map(([id]) => id).toSorted());
  expect(listed, broken).toMatchObject(Object.fromEntries(due));
  tally.add("checked: home lists");
}

function summaryOf(ledger, scene, seat) {
  const { status, waitingOn, deadlines, seats } = scene;
  const { presence } = seats[seat];
  if (ledger.resigned.has(seat)) return { status: "over", yourMove: false, outcome: "lost" };
  return {
    status,
    presence,
    ...(status !== "open" && { yourMove: waitingOn.includes(seat) && presence === "here" }),
    deadline: deadlines[waitingOn.indexOf(seat)] ?? null,
    others: seats.toSpliced(seat, 1).flatMap(({ name }) => name ?? []),
    outcome: status === "over" ? outcomeOf(ledger.game, scene, seat) : null,
  };
}

function outcomeOf(game, { seats, winners }, seat) {
  const sidesOf = (some) => new Set(some.map((one) => teamOf(game, one) ?? one)).size;
  if (!winners.includes(seat)) return "lost";
  return sidesOf(winners) === sidesOf([...seats.keys()]) ? "drawn" : "won";
}
