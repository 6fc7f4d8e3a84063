import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Miniflare } from "miniflare";
import { expect, onTestFinished, test } from "vitest";
import { serverOptions } from "../../scripts/server/serve.ts";
import { readSettings } from "../../scripts/server/settings.ts";
import { Client } from "../support/api.ts";

const RELEASED = gunzipSync(
  readFileSync(join(import.meta.dirname, "../fixtures/worker-7ecbbcc.js.gz")),
).toString();

/** One site's data, with the Worker and its objects each on the released code or today's. */
function deployment(DATA_DIR, { worker, objects }) {
  const options = serverOptions(readSettings({ PORT: "0", DATA_DIR, RATE_LIMITS: "off" }));
  const [today] = options.workers;
  const { assets: _, env, exports, ...common } = today.config;
  const { ASSETS: _assets, ...bindings } = env;
  const released = {
    mainModule: "index.js",
    modulesRoot: common.manifest.modulesRoot,
    modules: { "index.js": { type: "esm", contents: RELEASED } },
  };
  const on = (code, config) => ({
    ...today,
    config: { ...common, ...config, manifest: code === "released" ? released : common.manifest },
  });
  const oldClasses = ["Table", "Player", "Pairing"];
  const known = ([name]) => objects === "today" || oldClasses.includes(name);
  const usable = Object.fromEntries(
    Object.entries(bindings).filter(([, { exportName }]) => !exportName || known([exportName])),
  );
  const workers = [
    on(worker, { name: "front", env: usable }),
    on(objects, {
      env: usable,
      exports: Object.fromEntries(Object.entries(exports).filter(known)),
    }),
  ];
  return { ...options, workers, handleStructuredLogs() {} };
}

test("while new code meets old objects, moves go through and all else waits or works", async () => {
  const data = mkdtempSync(join(tmpdir(), "longline-data-"));
  const server = new Miniflare(deployment(data, { worker: "released", objects: "released" }));
  onTestFinished(async () => {
    await server.dispose();
    rmSync(data, { recursive: true, force: true });
  });
  let origin = (await server.ready).origin;
  async function deploy(worker, objects) {
    await server.setOptions(deployment(data, { worker, objects }));
    origin = (await server.ready).origin;
  }
  async function call(who, method, path, body?) {
    const response = await new Client(origin, who?.token).request(method, `/api/${path}`, body);
    return { ...(await response.json()), http: response.status };
  }
  const people = [];
  for (const name of ["Ana", "Ben"]) people.push(await call(null, "POST", "me", { name }));
  const [ana, ben] = people;
  const terms = { game: "fish-eat-fish", seats: 2 };
  const [game, over] = [
    await call(ana, "POST", "games", terms),
    await call(ana, "POST", "games", terms),
  ];
  for (const { id } of [game, over]) await call(ben, "POST", `games/${id}/join`, {});
  await call(ben, "POST", `games/${over.id}/resign`);
  const { secret } = await call(ana, "POST", "me/recovery", {});

  async function step() {
    const mover = people[(await call(null, "GET", `games/${game.id}`)).waitingOn[0]];
    const { legal, moveCount: seen } = await call(mover, "GET", `games/${game.id}`);
    const move = { id: `${seen}`, seen, move: legal[0] };
    expect(await call(mover, "POST", `games/${game.id}/moves`, move)).toMatchObject({
      moveCount: seen + 1,
    });
  }
  const changes = async () => [
    await call(null, "POST", "me", { name: "Chi" }),
    await call(null, "POST", "sign-in/recovery", { secret }),
    await call(ana, "POST", "games", terms),
    await call(ana, "POST", `games/${over.id}/rematch`),
    await call(ana, "POST", `games/${game.id}/chat`, { id: "once", text: "Hello" }),
    await call(ana, "POST", `games/${game.id}/plan`, { plan: null }),
    await call(ana, "PUT", "me/name", { name: "Anna" }),
  ];

  await deploy("today", "released");
  await step();
  expect((await call(ana, "GET", "me")).games).toHaveLength(2);
  for (const answer of await changes())
    expect(answer).toMatchObject({ http: 503, error: { code: "updating" } });

  await deploy("released", "today");
  await step();
  for (const answer of await changes()) expect(answer.http).toBe(500);

  await deploy("today", "today");
  await step();
  expect((await changes()).map(({ http }) => http)).toEqual([201, 200, 201, 200, 200, 200, 200]);
  expect((await call(ana, "GET", "me/account")).devices).toHaveLength(2);
  expect((await call(ben, "GET", `games/${game.id}/talk`)).chat).toHaveLength(1);
});
