import { expect, test } from "vitest";
import { HOUR, SECOND } from "../../../shared/time.ts";
import { openClub } from "../../../web/client/club/club.ts";
import { Device, pass } from "./device.ts";

/** A device whose server answers each request to a club as `site` stands when it arrives. */
async function visit() {
  const device = new Device();
  const { client } = await device.openTab();
  const site = { status: 200, name: "Thursday", delay: 0, asked: [] as string[] };
  device.server.fetch = async (path) => {
    if (!path.startsWith("/api/clubs/")) throw new TypeError("Failed to fetch");
    const { status, name, delay } = site;
    site.asked.push(path);
    if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
    const body = status === 200 ? { name, you: 1 } : { error: { code: "no-such-club" } };
    const text = async () => JSON.stringify(body);
    return { ok: status === 200, status, headers: new Headers(), text } as Response;
  };
  async function open() {
    const connection = openClub(client(), "club", "k");
    await pass();
    return connection;
  }
  return { device, site, open, connection: await open() };
}

test("an idle club is asked less and less often, and quickly again once it changes", async () => {
  const { site, connection } = await visit();
  await pass(HOUR);
  expect(site.asked).toEqual(Array(17).fill("/api/clubs/club?key=k"));
  site.name = "Friday";
  await connection.refresh();
  site.name = "Saturday";
  await pass(5 * SECOND);
  expect(connection.club()?.name).toBe("Saturday");
});

test("a hidden page asks nothing until it is shown, and a closed one never again", async () => {
  const { device, site, connection } = await visit();
  device.visible = false;
  await pass(HOUR);
  expect(site.asked).toHaveLength(1);
  device.visible = true;
  await device.fire("wake");
  expect(site.asked).toHaveLength(2);
  connection.close();
  await pass(HOUR);
  expect(site.asked).toHaveLength(2);
});

test("a slow answer does not undo a change that overtook it", async () => {
  const { site, connection } = await visit();
  site.delay = SECOND;
  void connection.refresh();
  Object.assign(site, { name: "Friday", delay: 0 });
  await connection.queue("once");
  await pass(SECOND);
  expect(connection.club()?.name).toBe("Friday");
});

test("the device's copy stands in while the server fails, and goes once the club has closed", async () => {
  const { device, site, connection: first, open } = await visit();
  first.close();
  site.status = 503;
  const connection = await open();
  expect([connection.club()?.name, connection.failure()?.code]).toEqual(["Thursday", "busy"]);
  site.status = 404;
  await pass(SECOND);
  expect([connection.club(), connection.failure()?.code]).toEqual([null, "no-such-club"]);
  expect(device.items.has("club:club")).toBe(false);
});

test("closing a club again, after the answer was lost, succeeds", async () => {
  const { device, site, connection } = await visit();
  site.status = 404;
  expect(await connection.quit("close")).toEqual({ ok: true, value: null });
  expect(device.items.has("club:club")).toBe(false);
});
