import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { GAMES } from "../shared/games/index.ts";
import { buildStale } from "./build/stale.ts";
import { launchChromium } from "./headless.ts";
import { fail } from "./launcher/run.js";
import { ROOT } from "./paths.ts";
import { withServer } from "./screenshots/server.ts";
import { type Staged, stage } from "./screenshots/stage.ts";

/** The manifest states these sizes in pixels, so change it with them. */
const NARROW = {
  viewport: { width: 390, height: 780 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
const WIDE = { viewport: { width: 1200, height: 760 } };

async function shoot(
  browser: Browser,
  { address, token }: Staged,
  screen: BrowserContextOptions,
  files: string[],
): Promise<void> {
  const context = await browser.newContext({
    ...screen,
    reducedMotion: "reduce",
    permissions: ["notifications"],
    serviceWorkers: "block",
  });
  await context.addCookies([{ name: "longline", value: token, url: new URL(address).origin }]);
  const page = await context.newPage();
  await page.goto(address);
  await page.getByText(/^Your move: /).waitFor();
  await page.waitForLoadState("networkidle");
  for (const file of files) {
    const path = join(ROOT, file);
    mkdirSync(dirname(path), { recursive: true });
    await page.screenshot({ path, animations: "disabled" });
    console.log(file);
  }
  await context.close();
}

async function shootAll(origin: string): Promise<void> {
  const browser = await launchChromium();
  try {
    for (const game of GAMES) {
      const name = game.title.toLowerCase().replaceAll(" ", "-");
      const staged = await stage(origin, game);
      const shot = `web/public/screenshots/${name}`;
      await shoot(browser, staged, NARROW, [`${shot}-narrow.png`]);
      await shoot(browser, staged, WIDE, [`${shot}-wide.png`, `docs/images/${name}.png`]);
    }
  } finally {
    await browser.close();
  }
}

try {
  await buildStale();
  await withServer(shootAll);
} catch (error) {
  fail(error);
}
