import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../support/api.ts";
import { METER_PATH, type Usage } from "./usage.ts";

/** How long the meter must stand still for a move's alarms to count as done. */
const QUIET_MS = 60;

/** Gives a function that waits until the server has nothing left to do, and reads its meter. */
export function meterOn(url: string) {
  const read = async () => (await new Client(url).call("GET", METER_PATH)) as Usage;
  return async () => {
    for (let before = await read(); ;) {
      await sleep(QUIET_MS);
      const after = await read();
      if (after.running === 0 && after.objectRequests === before.objectRequests) return after;
      before = after;
    }
  };
}
