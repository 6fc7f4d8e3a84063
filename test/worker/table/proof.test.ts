import { expect, test } from "vitest";
import { findGame } from "../../../shared/games/index.ts";
import { hashOf } from "../../../shared/proof/hashes.ts";
import { discrepancy, verify } from "../../../shared/proof/verify.ts";
import { witnessed } from "../../../shared/proof/witness.ts";
import { readRecord } from "../../../shared/record/read.ts";
import { replay } from "../../../shared/record/replay.ts";
import { stranger } from "../support/api.ts";
import { useStoppedClock } from "../support/clock.ts";
import { newPeople, newTable, seated, untilContest } from "../support/tables.ts";

useStoppedClock();
const replayed = (record) => replay(readRecord(JSON.stringify(record)).value, findGame).value;
const check = (record) => verify(replayed(record));

async function resigned(table) {
  for (const one of table.people) await one.act(table.id, "resign");
  return (await stranger.get(`/api/games/${table.id}/record`)).json;
}

async function afterContest() {
  const table = await newTable(2, { options: { setup: "random" } });
  const { attacker, defender } = await untilContest(table);
  await attacker.play(table.id, "card 3");
  const during = await defender.see(table.id);
  await defender.play(table.id, "card 2");
  return { during, record: await resigned(table) };
}

test("the seed's hash comes before anyone joins, each player adds to the deal, and the seed comes last", async () => {
  const [ana, ...guests] = await newPeople(4);
  const table = await seated([ana], { game: "literature", seats: 4 });
  const { id } = table;
  const { seedHash } = (await stranger.see(id)).proof;
  for (const entropy of ["AA", "bb"]) await ana.act(id, "entropy", { entropy });
  expect((await guests[0].act(id, "join", { entropy: "<b>" })).status).toBe(400);
  for (const [index, entropy] of ["01", undefined, "03"].entries())
    await guests[index].act(id, "join", { entropy });
  expect((await guests[1].act(id, "entropy", { entropy: "02" })).code).toBe("already-started");
  const seen = JSON.stringify([await ana.see(id), (await ana.get("/api/me/export")).json]);
  const record = await resigned({ id, people: [ana, ...guests] });
  expect(check(record).value).toMatchObject({ seedHash, entropy: ["aa", "01", null, "03"] });
  expect(seen).not.toContain(record.proof.seed);

  const [first, second, ...rest] = record.start.hands;
  const swapped = [first.with(0, second[0]), second.with(0, first[0]), ...rest];
  for (const altered of [
    { start: { ...record.start, hands: swapped } },
    { start: { ...record.start, first: (record.start.first + 1) % 4 } },
    { proof: { ...record.proof, entropy: ["aa", "01", null, "04"] } },
    { proof: { ...record.proof, seed: "0" } },
    { proof: { version: 1 } },
  ])
    expect(check({ ...record, ...altered })).toMatchObject({ code: "bad-proof", at: null });
});

test("altering either card of a contest, or dropping its hash, fails verification", async () => {
  const { record } = await afterContest();
  expect(check(record).ok).toBe(true);
  const last = record.moves.length - 1;
  for (const at of [last - 1, last]) {
    const moves = record.moves.with(at, [record.moves[at][0], "card 5"]);
    expect(check({ ...record, moves })).toMatchObject({ code: "bad-proof", at });
  }
  expect(check({ ...record, proof: { ...record.proof, seals: [] } }).at).toBe(last - 1);
  const shouted = JSON.parse(
    JSON.stringify(record).replace(/"[^"]*"/g, (text) => text.toUpperCase()),
  );
  expect(check(shouted).value).toEqual(record.proof);
});

test("a record that is sound in itself must still agree with what a page saw", async () => {
  const { during, record } = await afterContest();
  const witness = witnessed(null, during, during.log);
  const against = (change) =>
    discrepancy({ ...witness, ...change }, record.proof, replayed(record));
  const n = record.moves.length - 2;
  expect([against({}), Object.keys(witness.seals)]).toEqual([null, [String(n)]]);
  expect(against({ seedHash: hashOf("other") })).toContain("seed");
  expect(against({ entropy: ["1", null] })).toContain("randomness");
  expect(against({ seals: { [n]: hashOf("other") } })).toContain(`move ${n + 1}`);
  expect(against({ sightings: [{ ...witness.sightings[0], hand: "0" }] })).toContain("cards");
  const retold = { ...during, proof: { ...during.proof, seedHash: "other" } };
  expect(witnessed(witness, retold, [{ n, seal: "other" }])).toMatchObject({
    seedHash: witness.seedHash,
    seals: witness.seals,
  });
});
