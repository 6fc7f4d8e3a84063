import type { Attempt, Outbox, Owed } from "../shared/outbox.ts";
import { logFailure } from "./log.ts";

/**
 * Sends the entries under `keys` side by side. One has arrived unless `deliver` throws. Other
 * requests run during the wait, so the caller reads its state again before `afterAttempts`.
 */
export function sendEach<Entry extends Owed>(
  outbox: Outbox<Entry>,
  keys: readonly string[],
  deliver: (key: string, entry: Entry) => Promise<unknown>,
): Promise<Attempt<Entry>[]> {
  return Promise.all(
    keys.map(async (key) => {
      const sent = outbox[key];
      try {
        await deliver(key, sent);
        return { key, sent, arrived: true };
      } catch (error) {
        logFailure("news-not-delivered", error);
        return { key, sent, arrived: false };
      }
    }),
  );
}
