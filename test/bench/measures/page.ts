import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../../../scripts/headless.ts";
import type { Client } from "../../support/api.ts";
import { matchAt, seat, signUp } from "../contenders/longline.ts";
import { SEATS } from "../match.ts";
import { atMost, figure, type Row } from "../report.ts";
import { startWorker } from "../servers.ts";
import { KEEP_SOCKETS, PHONE } from "../visit.ts";

/** What a real browser loads to catch up with a game. */
export async function page(): Promise<Row[]> {
  await using server = await startWorker();
  await using browser = await launchChromium();
  return await reconnecting(browser, await signUp(server.url, SEATS.length));
}

async function reconnecting(browser: Browser, people: Client[]): Promise<Row[]> {
  const id = await seat(people, "literature");
  const match = await matchAt(people, id);
  await match.play(100);
  match.close();
  const { tab, traffic } = await tabOf(browser, people[0]);
  async function row(measure: string, action: () => Promise<unknown>): Promise<Row> {
    Object.assign(traffic, { bytes: 0, saved: 0 });
    await settled(tab, action);
    const [plain, sent] = [traffic.bytes / 1000, (traffic.bytes - traffic.saved) / 1000];
    const before = traffic.saved > 0 ? ` (${figure(plain, 1)} KB before HTTP compression)` : "";
    return { measure, result: `${figure(sent, 1)} KB${before}`, target: atMost(sent, 8, " KB") };
  }
  return [
    await row("Opening a game at move 100 on a new device", () => tab.goto(`/g/${id}`)),
    await row("Reconnecting at move 100", () => tab.evaluate("sockets.at(-1).close()")),
  ];
}

/** A signed-in phone with nothing cached. `bytes` counts the game's answers and messages, before compression `saved` any. */
async function tabOf(browser: Browser, { origin, token }: Client) {
  const context = await browser.newContext({ ...PHONE, baseURL: origin, serviceWorkers: "block" });
  await context.addCookies([{ name: "longline", value: token!, url: origin, httpOnly: true }]);
  await context.addInitScript(KEEP_SOCKETS);
  const tab = await context.newPage();
  const traffic = { bytes: 0, saved: 0 };
  tab.on("response", async (response) => {
    const { pathname } = new URL(response.url());
    if (!pathname.startsWith("/api/games/")) return;
    const [{ length }, sizes] = await Promise.all([response.body(), response.request().sizes()]);
    traffic.bytes += length;
    traffic.saved += length - sizes.responseBodySize;
  });
  tab.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => (traffic.bytes += Buffer.byteLength(payload))),
  );
  return { tab, traffic };
}

/** Waits until the page has told the server that it shows the game, and for what it loads then. */
async function settled(tab: Page, action: () => Promise<unknown>) {
  const shown = new Promise((resolve) =>
    tab.on("websocket", (socket) => socket.on("framesent", resolve)),
  );
  await action();
  await shown;
  await tab.waitForTimeout(1000);
}
