import { expect, test, vi } from "vitest";
import { call, connect, paired, signIn, signUp } from "../support/api.ts";
import { MINUTE, pass, playerObject, useStoppedClock } from "../support/clock.ts";
import { usePushService } from "../support/push.ts";
import { newTable, storedIn } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();
const codeOf = async (person) => (await person.post("/api/me/pairing")).json.code;
const devicesOf = async (person) => (await person.get("/api/me/account")).json.devices;
const ownId = async (person) => (await devicesOf(person)).find(({ current }) => current).id;
const mistyped = (code) => code.slice(0, -1) + (code.endsWith("A") ? "B" : "A");

test("a code signs in one device, in any letter case and spacing", async () => {
  const ana = await signUp("Ana");
  const code = await codeOf(ana);
  const typed = ` ${[...code.replace("-", "").toLowerCase()].join(" ")}\n`;
  const { device } = await signIn("code", { code: typed });
  expect((await device.get("/api/me")).json.player).toEqual({ id: ana.id, name: "Ana" });
  expect(await signIn("code", { code })).toMatchObject({ status: 403, code: "wrong-code" });
  expect(await devicesOf(ana)).toMatchObject([{ current: true }, { current: false }]);
});

test.each([
  [4, 200],
  [5, 403],
])("after %i wrong guesses the right code gets %i", async (guesses, status) => {
  const code = await codeOf(await signUp("Ana"));
  for (let n = 0; n < guesses; n++)
    expect((await signIn("code", { code: mistyped(code) })).code).toBe("wrong-code");
  expect((await signIn("code", { code })).status).toBe(status);
});

test("a code lasts ten minutes, and no longer than the device that made it", async () => {
  const ana = await signUp("Ana");
  const [early, late] = [await codeOf(ana), await codeOf(ana)];
  vi.setSystemTime(Date.now() + 10 * MINUTE - 1);
  const { device } = await signIn("code", { code: early });
  vi.setSystemTime(Date.now() + 1);
  expect((await signIn("code", { code: late })).code).toBe("wrong-code");
  const orphan = await codeOf(device);
  await ana.delete(`/api/me/devices/${await ownId(device)}`);
  expect((await signIn("code", { code: orphan })).code).toBe("wrong-code");
});

test("a recovery link works until a newer one replaces it, and is not stored", async () => {
  const ana = await signUp("Ana");
  const { secret } = (await ana.post("/api/me/recovery")).json;
  expect(JSON.stringify(await storedIn(playerObject(ana.id)))).not.toContain(secret.slice(17));
  for (const _ of [1, 2]) expect((await signIn("recovery", { secret })).device.id).toBe(ana.id);
  await ana.post("/api/me/recovery");
  for (const wrong of [secret, "", `${"a".repeat(16)}-b`])
    expect((await signIn("recovery", { secret: wrong })).code).toBe("wrong-link");
});

test("a full list of devices refuses a code, yet a recovery link still gets in", async () => {
  const ana = await signUp("Ana");
  const { secret } = (await ana.post("/api/me/recovery")).json;
  let last;
  for (let n = 0; n < 20; n++) last = (await signIn("recovery", { secret })).device;
  expect(await devicesOf(last)).toHaveLength(20);
  expect((await last.post("/api/me/pairing")).code).toBe("too-many-devices");
});

test("a signed-out device loses its pushes, its sockets and its access", async () => {
  const table = await newTable();
  await pass(0, table);
  const { other } = await table.turn();
  const phone = await paired(other);
  const pushes = await push.subscribe(phone);
  const [kept, lost] = [await other.watch(table.id), await phone.watch(table.id)];
  const home = await connect("/api/me/live", phone.token, { greeted: false });
  expect((await other.delete(`/api/me/devices/${await ownId(phone)}`)).status).toBe(204);
  await pass(0, table);
  for (const socket of [lost, home]) await socket.until(() => socket.closed === 4401);
  expect((await phone.watch(table.id)).scene.you).toBe(null);
  expect((await phone.act(table.id, "resign")).status).toBe(401);
  expect((await phone.get("/api/me")).status).toBe(401);
  await table.step();
  await pass(10 * MINUTE, table);
  expect([pushes.tries, kept.closed]).toEqual([[], null]);
  expect((await phone.see(table.id)).you).toBe(null);
});

test("no account route serves a device that was signed out a moment ago", async () => {
  const ana = await signUp("Ana");
  const phone = await paired(ana);
  await ana.delete(`/api/me/devices/${await ownId(phone)}`);
  const before = await storedIn(playerObject(ana.id));
  const { paths } = (await ana.get("/api/openapi.json")).json;
  const body = {
    name: "Eve",
    days: 1,
    zone: "UTC",
    sleep: null,
    url: "https://hooks.test/a",
    service: "ntfy",
    address: "eve@example.org",
    mode: "off",
  };
  const served = [];
  for (const path of Object.keys(paths).filter((one) => one.startsWith("/api/me"))) {
    for (const method of Object.keys(paths[path])) {
      if (path === "/api/me" && method === "post") continue;
      const target = path.replace("{id}", await ownId(ana));
      const { status } = await phone[method](target, method === "get" ? undefined : body);
      if (status !== 401) served.push(`${method} ${path} ${status}`);
    }
  }
  expect(served.filter((line) => !line.endsWith("400"))).toEqual([]);
  expect((await connect("/api/me/live", phone.token)).status).toBe(401);
  expect(await storedIn(playerObject(ana.id))).toEqual(before);
});

test.each([
  ["Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0", "Firefox on Android"],
  [
    "Mozilla/5.0 (iPhone; like Mac OS X) Version/18.0 Mobile/15E148 Safari/604.1",
    "Safari on iPhone",
  ],
  ["Mozilla/5.0 (Windows NT 10.0) Chrome/140.0 Safari/537.36 Edg/140.0", "Edge on Windows"],
  ["<b>curl</b>", "A program"],
])("%s is listed as %s", async (agent, label) => {
  const { json } = await call("POST", "/api/me", {
    body: { name: "Ana" },
    headers: { "User-Agent": agent },
  });
  const account = await call("GET", "/api/me/account", { token: json.token });
  expect(account.json.devices[0].label).toBe(label);
});

test("a made-up passkey is refused", async () => {
  const ana = await signUp("Ana");
  const response = {
    clientDataJSON: "?",
    authenticatorData: "",
    signature: "",
    attestationObject: "",
  };
  const credential = { id: "a", rawId: "a", type: "public-key", response };
  expect((await ana.post("/api/me/passkeys", { credential })).code).toBe("wrong-passkey");
  for (const userHandle of [undefined, "%", btoa(ana.id).replace(/=/g, "")]) {
    const proof = { ...credential, response: { ...response, userHandle } };
    expect((await signIn("passkey", { credential: proof })).code).toBe("wrong-passkey");
  }
});
