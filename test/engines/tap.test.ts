import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { chromiumPath } from "../../scripts/chromium.ts";
import { launchChromium } from "../../scripts/headless.ts";
import { Client } from "../support/api.ts";
import { eventually } from "../support/browser.ts";
import { deliverPush } from "../support/notifications.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, push, signUp } = useSite();

/** An X display of the test's own, which ends with its input. With no bus, Chromium draws notifications itself. */
async function startDisplay() {
  const screen = "--server-args=-screen 0 1400x1000x24 -nolisten tcp";
  const script = 'echo "$DISPLAY $XAUTHORITY"; read line';
  const child = spawn("xvfb-run", ["--auto-servernum", screen, "sh", "-c", script]);
  onTestFinished(async () => void (await Promise.all([once(child, "exit"), child.stdin.end()])));
  const [DISPLAY, XAUTHORITY] = String(await once(child.stdout, "data"))
    .trim()
    .split(" ");
  return { PATH: process.env.PATH, DISPLAY, XAUTHORITY, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
}

test("a tap on a real notification turns a window that has gone home back to its game", async () => {
  const env = await startDisplay();
  const browser = await launchChromium(chromiumPath(), { headless: false, env });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ baseURL: server.url, permissions: ["notifications"] });
  await page.addInitScript("localStorage['device:push-declined'] = 'yes'");
  const { token } = await (await page.request.post("/api/me", { data: { name: "Ana" } })).json();
  const ana = new Client(server.url, token);
  const device = await push.subscribe(ana);
  const id = await startGame([ana, await signUp("Ben")]);
  const { text } = await device.received(/./);

  await page.goto(`/g/${id}`);
  await page.locator("a[href='/']").first().click();
  await page.getByRole("heading", { name: "Start a game" }).waitFor();
  await page.evaluate("window.sameLoad = true");
  const xdotool = (command: string) =>
    execFileSync("xdotool", command.split(" "), { env, encoding: "utf8" });
  // Each use is retried, since a search fails if any window closes while it runs.
  const windows = () => xdotool("search --onlyvisible --name .*").trim().split("\n");
  const before = await eventually(windows);
  await deliverPush(page, text);
  await eventually(() => {
    const popup = windows().find((one) => !before.includes(one));
    expect(popup).toBeDefined();
    xdotool(`mousemove --window ${popup} 150 50 click 1`);
  });

  await page.waitForURL(`/g/${id}`);
  await page.getByRole("button", { name: /a1/ }).waitFor();
  expect([await page.evaluate("window.sameLoad"), page.context().pages().length]).toEqual([
    true,
    1,
  ]);
});
