import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../support/api.ts";
import { METER_PATH, type Usage, usageFrom } from "./usage.ts";

/** How long the meter must stand still for a move's alarms to count as done. */
const QUIET_MS = 60;

/** Gives a function that waits until the server has nothing left to do, and reads its meter. */
export function meterOn(url: string, quietMs = QUIET_MS) {
  const read = async () => (await new Client(url).call("GET", METER_PATH)) as Usage;
  return async (isReady = (_usage: Usage) => true) => {
    for (let before = await read(); ;) {
      await sleep(quietMs);
      const after = await read();
      const still = after.running === 0 && after.objectRequests === before.objectRequests;
      if (still && isReady(after)) return after;
      before = after;
    }
  };
}

/** Moves are hours apart, so none shares the update that waits a few seconds after the last. */
export const hasNoAlarmSoon = ({ alarmsSoon }: Usage) => alarmsSoon === 0;

export const usedBetween = (before: Usage, after: Usage) =>
  usageFrom((name) => after[name] - before[name]);
