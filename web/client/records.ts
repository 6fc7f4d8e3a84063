import type { GameRecord } from "../../shared/record/record.ts";
import { ok, type Result } from "../../shared/refusal.ts";
import type { Client } from "./client.ts";
import { isPassing } from "./http.ts";
import { SLOW_MS } from "./saved.ts";
import { type SavedTable, savedTable, copyKey } from "./table/copy.ts";

/** A game with its whole log and, if it is the device's copy of a finished one, its record. */
type WholeTable = Pick<SavedTable, "scene" | "log" | "record">;

/** If the server is out of reach or slow, the device's copy of a finished game will do. */
export async function wholeTable({ api, device }: Client, id: string): Promise<Result<WholeTable>> {
  const asked = api.getTable(id, 0);
  const slow = new Promise<null>((resolve) => device.after(SLOW_MS, () => resolve(null)));
  const prompt = await Promise.race([asked, slow]);
  if (!prompt || (!prompt.ok && isPassing(prompt))) {
    const kept = await savedTable(device, device.owner(), id);
    if (kept?.record) return ok(kept);
  }
  const table = await asked;
  if (!table.ok) return table;
  const { log, ...scene } = table.value;
  return ok({ scene, log });
}

/** A finished game's record, which is kept with the device's copy for when the server is out of reach. */
export async function recordOf({ api, device }: Client, id: string): Promise<Result<GameRecord>> {
  const key = copyKey(device.owner(), id);
  const record = await api.getRecord(id);
  if (record.ok) {
    await device.tables.update<SavedTable>(key, (kept) =>
      kept?.scene.status === "over" ? { ...kept, record: record.value } : kept,
    );
  }
  const kept = !record.ok && isPassing(record) && (await device.tables.get<SavedTable>(key));
  return kept && kept.record ? ok(kept.record) : record;
}

/** Makes sure that the copy of a game that has just ended can be reviewed without a network. */
export async function keepRecord(client: Client, id: string): Promise<void> {
  const kept = await savedTable(client.device, client.device.owner(), id);
  if (kept && !kept.record) await recordOf(client, id);
}
