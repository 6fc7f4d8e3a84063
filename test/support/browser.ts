import { setTimeout } from "node:timers/promises";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { beforeAll, expect, onTestFinished, vi } from "vitest";
import { Client } from "./api.ts";
import { sharedChromium } from "./chromium.ts";
import type { Server } from "./server.ts";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const INSTALLING = { serviceWorkers: "allow" } as const;

const UNASKED = `Object.defineProperty(Notification, "permission", { value: "default" })`;

interface Needs extends Pick<BrowserContextOptions, "serviceWorkers"> {
  /**
   * Real notifications need the whole browser. The headless shell, which is cheaper, says that they
   * are blocked, unless it is told to say that nobody has been asked yet.
   */
  notifications?: "real" | "unasked";
}

/** `HOLD_BACK=/api/` delays each matching request, to show up a test that relies on which comes first. */
async function holdBack(context: BrowserContext, pattern: string) {
  await context.route(new RegExp(pattern), async (route) => {
    await setTimeout(Math.random() * 400);
    await route.fallback();
  });
}

/** Tries again until `check` does not throw. */
export const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 20_000 });

/** Opens a game, and waits for its socket, which opens after the page is drawn. */
export async function openLive(page: Page, id: string) {
  const greeted = page
    .waitForEvent("websocket", (opened) => opened.url().includes(id))
    .then((opened) => opened.waitForEvent("framereceived"));
  await Promise.all([greeted, page.goto(`/g/${id}`)]);
}

async function printPage(page: Page) {
  console.error(`${page.url()}\n${await page.locator("body").innerText({ timeout: 2000 })}`);
}

/**
 * Gives the calling file a Chromium, in which each test opens its own people. A service worker
 * fetches the whole build, so only a file or a person that asks with `INSTALLING` gets one.
 */
export function useBrowser(server: Server, { serviceWorkers, notifications }: Needs = {}) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await sharedChromium({ whole: notifications === "real" });
  });

  /**
   * A stranger with empty storage, who prefers reduced motion, since every frame costs CPU.
   * An uncaught error or a CSP violation fails the test.
   */
  async function newPerson(options: BrowserContextOptions = {}) {
    const context = await browser.newContext({
      baseURL: server.url,
      serviceWorkers: serviceWorkers ?? "block",
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(20_000);
    if (notifications === "unasked") await context.addInitScript(UNASKED);
    if (process.env.HOLD_BACK) await holdBack(context, process.env.HOLD_BACK);
    const faults: string[] = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
    context.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
    });
    onTestFinished(async ({ task }) => {
      if (task.result?.state === "fail") await Promise.allSettled(context.pages().map(printPage));
      await context.close();
      expect(faults).toEqual([]);
    });
    return context.newPage();
  }

  /** A person who has already given a name: their page, and the same device through the API. */
  async function signedIn(name: string, options?: BrowserContextOptions) {
    const page = await newPerson(options);
    const response = await page.request.post("/api/me", { data: { name } });
    expect(response.status()).toBe(201);
    return { page, api: new Client(server.url, (await response.json()).token) };
  }

  return { newPerson, signedIn };
}
