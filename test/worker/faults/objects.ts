import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { vi } from "vitest";
import { pick } from "../../../shared/random.ts";
import { TableStore } from "../../../worker/table/store.ts";
import { alarmOf } from "../support/clock.ts";

/** Far more than bots need to play out every game of a round. */
const MOST_RINGS = 5000;

/** `getByName` is where calls are made to fail, so the test itself goes another way. */
const stubOf = (namespace, name) => namespace.get(namespace.idFromName(name));

/** What a table has on disk. A request would not do, since it can set a forgotten alarm again. */
export function stored(id) {
  return runInDurableObject(stubOf(env.TABLE, id), async (_, { storage }) => {
    const store = new TableStore(storage);
    return { table: store.table, log: store.slice(0), alarm: await storage.getAlarm() };
  });
}

/** The platform's part: it rings the alarms that objects have really set, and evicts objects. */
export class Platform {
  #round;

  constructor(round) {
    this.#round = round;
  }

  async evictSome() {
    const { weather, random, tables, network } = this.#round;
    if (weather.strikes("object evicted")) await this.#evict(pick(this.#objects(), random));
    const { id } = pick(tables, random);
    if (network.hasSocketAt(id) && weather.strikes("object evicted, with its sockets")) {
      await this.#evict(stubOf(env.TABLE, id), { webSockets: "close" });
      network.forgetSocketsAt(id);
    }
  }

  async pass(milliseconds) {
    const end = Date.now() + milliseconds;
    await this.#ringUntil(() => end);
    vi.setSystemTime(Math.max(end, Date.now()));
  }

  /** Lets time pass until no alarm is set for the next `milliseconds`. */
  untilQuietFor(milliseconds) {
    return this.#ringUntil(() => Date.now() + milliseconds);
  }

  async #ringUntil(end) {
    const { weather } = this.#round;
    for (let rings = 0; rings < MOST_RINGS; rings++) {
      const objects = this.#objects();
      const alarms = (await Promise.all(objects.map(alarmOf))).map((at) => at ?? Infinity);
      const next = Math.min(...alarms);
      if (next > end()) return;
      vi.setSystemTime(Math.max(next, Date.now()));
      for (const stub of objects.filter((_, index) => alarms[index] <= Date.now())) {
        // The checks tell what came first by the clock.
        vi.setSystemTime(Date.now() + 1);
        if (weather.strikes("object evicted")) await this.#evict(stub);
        await runDurableObjectAlarm(stub);
        if (weather.strikes("alarm repeated"))
          await runInDurableObject(stub, (object) => object.alarm());
      }
    }
    throw new Error("A game is stuck: alarms keep ringing.");
  }

  /** Evicting a sleeping object does nothing, so it is woken first. */
  async #evict(stub, options) {
    await alarmOf(stub);
    await evictDurableObject(stub, options);
  }

  #objects() {
    const { tables, people } = this.#round;
    return [
      ...tables.map(({ id }) => stubOf(env.TABLE, id)),
      ...people.map(({ id }) => stubOf(env.PLAYER, id)),
    ];
  }
}
