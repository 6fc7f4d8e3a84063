import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, beforeEach, vi } from "vitest";

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3600_000, 86_400_000];
/** Far enough ahead that no alarm rings by itself. */
export const START = Date.UTC(2090, 0, 10, 12);

export function useStoppedClock() {
  beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"], now: START }));
  afterEach(() => void vi.useRealTimers());
}

export const tableObject = (id) => env.TABLE.getByName(id);
export const playerObject = (id) => env.PLAYER.getByName(id);
export const clubObject = (id) => env.CLUB.getByName(id);
export const alarmOf = (stub) => runInDurableObject(stub, (_, state) => state.storage.getAlarm());

/** An alarm that really is a millisecond away would otherwise ring for ever. */
const MOST_AT_ONCE = 200;

/** Lets time pass, ringing the real alarms of a table and its people when they are set to ring. */
export function pass(milliseconds, { id, people }, options) {
  const objects = () => [tableObject(id), ...people.map((one) => playerObject(one.id))];
  return passFor(milliseconds, objects, options);
}

/** The same for any objects. `find` is asked afresh after each alarm. */
export async function passFor(milliseconds, find, { evict = false, twice = false } = {}) {
  const end = Date.now() + milliseconds;
  for (let rings = 0; ;) {
    const objects = await find();
    const alarms = await Promise.all(
      objects.map(async (stub) => (await alarmOf(stub)) ?? Infinity),
    );
    const next = Math.min(...alarms);
    // Work that is due at once is set a millisecond after the alarm that has just rung.
    const atOnce = next === Date.now() + 1 && rings++ < MOST_AT_ONCE;
    if (next > end && !atOnce) break;
    if (!atOnce) vi.setSystemTime(Math.max(next, Date.now()));
    const stub = objects[alarms.indexOf(next)];
    if (evict) await evictDurableObject(stub);
    await runDurableObjectAlarm(stub);
    if (twice) await runInDurableObject(stub, (object) => object.alarm());
  }
  vi.setSystemTime(end);
}
