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

/** A player's totals count each finished game once, and they know just those with whom they have begun one. */
export async function checkTotals(person, scenes, tally) {
  const due = { won: 0, drawn: 0, lost: 0 };
  const known = new Set();
  for (const [ledger, scene] of scenes) {
    const [place] = ledger.placesOf(person);
    if (!place || scene.status === "open") continue;
    for (const other of ledger.places) if (other !== place) known.add(other.person);
    if (scene.status === "over" && scene.ending?.reason !== "called-off")
      due[outcomeOf(ledger.game, scene, place.seat)]++;
  }
  const { results, people } = (await person.get("/api/me/people")).json;
  const totals = results.flatMap((one) => [one.people, one.bots]);
  const broken = "A player's totals are wrong";
  for (const [verdict, count] of Object.entries(due))
    expect(
      totals.reduce((sum, one) => sum + one[verdict], 0),
      broken,
    ).toBe(count);
  const names = (some) => some.map(({ name }) => name).toSorted();
  expect(names(people), broken).toEqual(names([...known]));
  tally.add("checked: totals", Number(totals.length > 0));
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
    outcome: status === "over" && !ledger.calledOff ? outcomeOf(ledger.game, scene, seat) : null,
  };
}

function outcomeOf(game, { seats, winners }, seat) {
  const sidesOf = (some) => new Set(some.map((one) => teamOf(game, one) ?? one)).size;
  if (!winners.includes(seat)) return "lost";
  return sidesOf(winners) === sidesOf([...seats.keys()]) ? "drawn" : "won";
}
