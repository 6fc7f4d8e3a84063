import type { Env } from "../../../../worker/env.ts";
import worker, * as real from "../../../../worker/index.ts";
import { METER_PATH, NO_USAGE } from "../../usage.ts";

export * from "../../../../worker/index.ts";

// Local workerd runs every object in one isolate, so these counters see them all.
const usage = { ...NO_USAGE };
/** When each object's alarm is set for. */
const alarms = new Map<string, number>();
const SOON_MS = 5000;
const sizes = new Map<string, number>();
/** A cursor's counts are final only once it has been read, so they are added up after each call. */
const cursorsOf = new WeakMap<object, { rowsRead: number; rowsWritten: number }[]>();

function watch({ id, storage }: DurableObjectState) {
  if (cursorsOf.has(storage)) return;
  cursorsOf.set(storage, []);
  const { sql } = storage;
  const exec = sql.exec.bind(sql);
  Object.assign(sql, {
    exec(query: string, ...values: unknown[]) {
      const cursor = exec(query, ...values);
      cursorsOf.get(storage)!.push(cursor);
      return cursor;
    },
  });
  for (const name of ["setAlarm", "deleteAlarm"] as const) {
    const write = storage[name];
    Object.assign(storage, {
      [name](...values: unknown[]) {
        usage.alarmWrites++;
        alarms.set(String(id), Number(values[0] ?? Infinity));
        return Reflect.apply(write, storage, values);
      },
    });
  }
}

/** Counts each call from outside, and times it until its writes are on disk. */
function metered(Base: typeof real.Table | typeof real.Player | typeof real.Club) {
  class Metered extends (Base as typeof real.Table) {
    constructor(ctx: DurableObjectState, env: Env) {
      watch(ctx);
      super(ctx, env);
    }
  }
  let inside = false;
  for (const name of Object.getOwnPropertyNames(Base.prototype)) {
    if (name === "constructor") continue;
    const method = Reflect.get(Base.prototype, name);
    Reflect.set(
      Metered.prototype,
      name,
      function (this: { ctx: DurableObjectState }, ...values: unknown[]) {
        if (inside) return method.apply(this, values);
        usage[name === "webSocketMessage" ? "socketMessages" : "objectRequests"]++;
        usage.running++;
        if (name === "alarm") alarms.delete(String(this.ctx.id));
        const began = performance.now();
        let result: unknown;
        try {
          inside = true;
          return (result = method.apply(this, values));
        } finally {
          inside = false;
          this.ctx.waitUntil(finish(this.ctx, result, began, Base === real.Club));
        }
      },
    );
  }
  return Metered;
}

async function finish(
  { id, storage }: DurableObjectState,
  result: unknown,
  began: number,
  isClub: boolean,
) {
  await Promise.allSettled([result]);
  await storage.sync();
  const spent = performance.now() - began;
  usage.milliseconds += spent;
  if (isClub) usage.clubMilliseconds += spent;
  sizes.set(String(id), storage.sql.databaseSize);
  for (const cursor of cursorsOf.get(storage)!.splice(0)) {
    usage.rowsRead += cursor.rowsRead;
    usage.rowsWritten += cursor.rowsWritten;
  }
  usage.storedBytes = sizes.values().reduce((sum, size) => sum + size, 0);
  usage.running--;
}

export const Table = metered(real.Table);
export const Player = metered(real.Player);
export const Club = metered(real.Club);

export default {
  fetch(request: Request, env: Env, ctx: ExecutionContext) {
    if (new URL(request.url).pathname === METER_PATH) {
      const soon = [...alarms.values()].filter((at) => at < Date.now() + SOON_MS);
      return Response.json({ ...usage, alarmsSoon: soon.length });
    }
    usage.workerRequests++;
    return worker.fetch(request, env, ctx);
  },
};
