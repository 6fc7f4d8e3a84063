import { createSignal } from "solid-js";
import { recall, remember } from "../../storage.ts";

const KEY = "has-webhook";
const [hasWebhook, setHasWebhook] = createSignal(recall(KEY) !== null);

/** What the settings last showed on this device, so that no game has to fetch the account to know. */
export { hasWebhook };

export function noteWebhook(working: boolean): void {
  remember(KEY, working ? "yes" : null);
  setHasWebhook(working);
}
