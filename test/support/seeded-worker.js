// Runs inside workerd, in front of the built Worker, and only where `seeded-start.ts` puts it.
import { AsyncLocalStorage } from "node:async_hooks";
import { createHash } from "node:crypto";
import unsafe from "workerd:unsafe";
import * as built from "./index.js";

export * from "./index.js";

const hashOf = (text) => createHash("sha256").update(text).digest("hex");

/** The next table's seed, or `null` for real chance. */
let nextSeed = 1;
/** Each table's seed and how many words it has drawn. Local workerd has one isolate for them all. */
const chances = new Map();
const atTable = new AsyncLocalStorage();

// Ids and tokens are made outside tables, and stay random.
const realValues = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (array) => {
  const chance = chances.get(atTable.getStore());
  if (!chance || !(array instanceof Uint32Array)) return realValues(array);
  for (const index of array.keys())
    array[index] = Number.parseInt(hashOf(`${chance.seed}:${chance.drawn++}`).slice(0, 8), 16);
  return array;
};

/** A table is opened by handing it its first state, seed and all. */
function reseeded(table, argument) {
  if (!argument?.seedHash || nextSeed === null) return argument;
  if (!chances.has(table)) chances.set(table, { seed: hashOf(`seed ${nextSeed++}`), drawn: 0 });
  const { seed } = chances.get(table);
  return { ...argument, seed, seedHash: hashOf(seed) };
}

export class Table extends built.Table {}

for (const name of Object.getOwnPropertyNames(built.Table.prototype)) {
  if (name === "constructor") continue;
  Table.prototype[name] = function (...given) {
    const table = String(this.ctx.id);
    const handed = given.map((argument) => reseeded(table, argument));
    return atTable.run(table, () => built.Table.prototype[name].apply(this, handed));
  };
}

/** Leaves a player's entropy out, since even whether it arrives before the deal is a race. */
async function withoutEntropy(request) {
  const [, table, action] = /^(.*\/api\/games\/[^/]+)\/(join|entropy)$/.exec(request.url) ?? [];
  if (!action || request.method !== "POST" || nextSeed === null) return request;
  const body = await request
    .clone()
    .json()
    .catch(() => null);
  if (!/^[\da-f]{1,64}$/i.test(body?.entropy)) return request;
  const headers = new Headers(request.headers);
  headers.delete("content-length");
  if (action === "entropy") return new Request(table, { headers });
  const rest = JSON.stringify({ ...body, entropy: undefined });
  return new Request(request, { method: "POST", headers, body: rest });
}

/** What the variables that the last reset set were before it. */
let replaced = {};

/** Local workerd hands this same `env` to the Worker and to every object. */
async function reset(env, vars) {
  await unsafe.deleteAllDurableObjects();
  chances.clear();
  Object.assign(env, replaced);
  replaced = Object.fromEntries(Object.keys(vars).map((name) => [name, env[name]]));
  Object.assign(env, vars);
}

export default {
  async fetch(request, env, ctx) {
    const { pathname } = new URL(request.url);
    if (pathname === "/api/test-seed") nextSeed = (await request.json()).seed;
    else if (pathname === "/api/test-reset") await reset(env, await request.json());
    else return built.default.fetch(await withoutEntropy(request), env, ctx);
    return new Response(null, { status: 204 });
  },
};
