import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { vi } from "vitest";
import { seededRandom } from "../../../shared/random.ts";
import { secureRandom } from "../../../worker/chance.ts";
import { START, tableObject } from "./clock.ts";

/**
 * Runs a scenario once for each secret, with the same clock and the same chance at the table,
 * and gives what each run's observers received, with the ids that must differ blanked out.
 */
export async function inTwinWorlds(secrets, setUp, scenario) {
  const transcripts = [];
  for (const secret of secrets) {
    vi.setSystemTime(START);
    const table = await setUp();
    await runInDurableObject(tableObject(table.id), (_, { storage }) => {
      storage.sql.exec("UPDATE document SET json = json_set(json, '$.seed', 'twin')");
    });
    await evictDurableObject(tableObject(table.id));
    const seeded = seededRandom(7);
    const spies = ["below", "fraction"].map((draw) =>
      vi.spyOn(secureRandom, draw).mockImplementation(seeded[draw]),
    );
    let text = JSON.stringify(await scenario(table, secret));
    for (const spy of spies) spy.mockRestore();
    for (const { id } of [table, ...table.people]) text = text.replaceAll(id, "ID");
    // Salted hashes are the one thing that may differ.
    transcripts.push(text.replace(/[0-9a-f]{64}/g, "HASH"));
  }
  return transcripts;
}
