import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { tableObject } from "./clock.ts";
import { newTable } from "./tables.ts";

/** Four hands of three half-suits: low spades, low hearts and high clubs. */
export const HANDS = ["2S 3S 4S 2H 9C", "5S 3H 4H TC", "6S 7S 5H JC QC", "6H 7H KC AC"];

export function redeal(table, hands, first = 0) {
  return restart(table, { first, hands: hands.map((hand) => hand.split(" ")) });
}

/** Replaces the start of a game that has just begun. The table rebuilds its state from it. */
export async function restart({ id }, start) {
  await runInDurableObject(tableObject(id), (_, { storage }) => {
    storage.sql.exec(
      `UPDATE document SET json = json_set(json, '$.play.start', json(?), '$.play.stateVersion', 0,
        '$.play.turns[0].seat', ?, '$.outbox', json('{}'))`,
      JSON.stringify(start),
      start.first,
    );
  });
  await evictDurableObject(tableObject(id));
}

/** Four people at a game of Fish with a known deal. Ana, in seat 0, has the turn. */
export async function fishTable(request = {}, hands = HANDS) {
  const table = await newTable(4, { game: "literature", ...request });
  await redeal(table, hands);
  return table;
}
