import { expect } from "vitest";
import { findGame } from "../../../../shared/games/index.ts";
import { readRecord } from "../../../../shared/record/read.ts";
import { replay, standingOf } from "../../../../shared/record/replay.ts";
import { stranger } from "../../support/api.ts";

const BROKEN = "A result is wrong";

/** The best seats that did not resign win, at the table and in its record, and that never changes. */
export async function checkResult(ledger, { scores, winners }, tally) {
  const standing = [...scores.keys()].filter((seat) => !ledger.resigned.has(seat));
  const best = Math.max(...standing.map((seat) => scores[seat]));
  expect(winners, `${BROKEN} at the table`).toEqual(
    standing.filter((seat) => scores[seat] === best && !ledger.calledOff),
  );
  // A seat's change of owner is all that can touch a finished game.
  const owners = ledger.places.map(({ person }) => person.id).join();
  if (ledger.replayedFor === owners) return;
  ledger.replayedFor = owners;

  const record = readRecord((await stranger.get(`/api/games/${ledger.id}/record`)).text);
  expect(record.message, `${BROKEN} in the record`).toBeUndefined();
  const replayed = replay(record.value, findGame);
  expect(replayed.message, `${BROKEN} in the record`).toBeUndefined();
  expect(standingOf(replayed.value), `${BROKEN} in the record`).toMatchObject({
    over: true,
    scores,
    winners,
  });
  const { resigned = [], end } = record.value;
  expect(new Set([...resigned, end?.seat ?? []].flat()), `${BROKEN} in the record`).toEqual(
    ledger.resigned,
  );
  tally.add("checked: results");
  tally.add("games", Number(!ledger.done));
}

/** A finished game tells its players how its rematch stands. */
export async function checkRematch({ id, places, rematch }) {
  const rematchStatus = { open: "open", playing: "begun", over: "begun" }[rematch.status] ?? null;
  for (const { person } of places)
    expect(await person.see(id), "A rematch is wrong").toMatchObject({
      rematch: rematchStatus && rematch.id,
      rematchStatus,
    });
}
