import { createHttp, isPassing, requestId } from "./http.ts";
import type { Platform } from "./platform.ts";

/** Holds the request's id until it is answered, so that a lost answer makes no second device. */
const KEY = "device:app";
const SEPARATE = "separate";

/**
 * Gives an app that Safari installed a device of its own, once. It must end before any other
 * request begins, whose answer would put the shared cookie back.
 */
export async function separateFromSafari(platform: Platform): Promise<void> {
  const { items } = platform;
  items.set(KEY, items.get(KEY) ?? requestId());
  const id = items.get(KEY);
  // Where nothing can be stored, every launch would look like the first.
  if (id === null || id === SEPARATE) return;
  const result = await createHttp(platform).request("POST", "/api/sign-in/app", { id });
  if (result.ok || !isPassing(result)) items.set(KEY, SEPARATE);
}
