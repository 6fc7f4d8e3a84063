import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { vi } from "vitest";
import { pick } from "../../../shared/random.ts";
import { statusOf } from "../../../shared/table/state.ts";
import { TableStore } from "../../../worker/table/store.ts";
import { alarmOf } from "../support/clock.ts";

/** Far more than bots need to play out every game of a round. */
const MOST_RINGS = 5000;

/** `getByName` is where calls are made to fail, so the test itself goes another way. */
export const stubOf = (namespace, name) => namespace.get(namespace.idFromName(name));

/** What a table has on disk. A request would not do, since it can set a forgotten alarm again. */
export function stored(id) {
  return runInDurableObject(stubOf(env.TABLE, id), async (_, { storage }) => {
    const store = new TableStore(storage);
    const { table } = store;
    if (!table || table.closed) return { status: "closed" };
    return { status: statusOf(table), table, log: store.slice(0), alarm: await storage.getAlarm() };
  });
}

/** The platform's part: it rings the alarms that objects have really set, and evicts objects. */
export class Platform {
  #round;
  /** When each object's alarm is set for, by name, as last read. */
  #alarms = new Map();

  constructor(round) {
    this.#round = round;
  }

  async evictSome() {
    const { weather, random, tables, network } = this.#round;
    if (weather.strikes("object evicted")) await this.#evict(pick(this.#objects(), random).stub());
    if (tables.length === 0) return;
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
    for (let rings = 0; rings < MOST_RINGS; rings++) {
      await this.#readAlarms();
      const next = Math.min(...this.#alarms.values());
      if (next > end()) return;
      // The checks tell what came first by the clock.
      vi.setSystemTime(Math.max(next, Date.now()) + 1);
      await this.#ring(this.#objects().find(({ name }) => this.#alarms.get(name) === next));
    }
    throw new Error("A game is stuck: alarms keep ringing.");
  }

  /** Only an object that has been called can have a new alarm, and asking them all is slow. */
  async #readAlarms() {
    const { called } = this.#round.weather;
    for (const { name, stub } of this.#objects())
      if (called.delete(name)) this.#alarms.set(name, (await alarmOf(stub())) ?? Infinity);
  }

  async #ring({ name, stub }) {
    const { weather } = this.#round;
    if (weather.strikes("object evicted")) await this.#evict(stub());
    const next = await runInDurableObject(stub(), async (object, { storage }) => {
      await storage.deleteAlarm();
      await object.alarm();
      if (weather.strikes("alarm repeated")) await object.alarm();
      return storage.getAlarm();
    });
    this.#alarms.set(name, next ?? Infinity);
  }

  /** Evicting a sleeping object does nothing, so it is woken first. */
  async #evict(stub, options) {
    await alarmOf(stub);
    await evictDurableObject(stub, options);
  }

  #objects() {
    const { tables, people, organisers = [] } = this.#round;
    const named = (namespace, { id }) => ({ name: id, stub: () => stubOf(namespace, id) });
    return [
      ...tables.map((table) => named(env.TABLE, table)),
      ...organisers.map((one) => named(one.namespace, one)),
      ...people.everyone.map((person) => named(env.PLAYER, person)),
    ];
  }
}
