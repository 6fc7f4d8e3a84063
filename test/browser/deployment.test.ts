import {
  cpSync,
  globSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, expect, inject, test } from "vitest";
import { CHOSEN_LANGUAGE } from "../../shared/wording/editions.ts";
import { INSTALLING, useBrowser } from "../support/browser.ts";
import { stemOf } from "../support/chunks.ts";
import { installed } from "../support/device.ts";
import { useOwnSite } from "../support/site.ts";

const build = mkdtempSync(join(tmpdir(), "longline-deployment-"));
cpSync(inject("buildDir"), build, { recursive: true });
afterAll(() => rmSync(build, { recursive: true, force: true }));
const { server } = useOwnSite({ BUILD_DIR: build });
const { signedIn } = useBrowser(server, INSTALLING);

const web = join(build, "web");
const assets = join(web, "assets");
let deployments = 0;

/** Serves a build in which every chunk has a new name, and none of the old ones is left. */
async function deploy() {
  await server.stop();
  const version = ++deployments;
  const names = globSync("*.*", { cwd: assets });
  const renamed = (name: string) => name.replace(".", `-${version}.`);
  for (const file of [...names.map((name) => `assets/${name}`), "index.html", "sw.js"]) {
    let text = readFileSync(join(web, file), "utf8");
    for (const name of names) text = text.replaceAll(name, renamed(name));
    if (file === "sw.js") text = text.replace(/\b[\da-f]{16}\b/, String(version).padStart(16, "a"));
    writeFileSync(join(web, file), text);
  }
  for (const name of names) renameSync(join(assets, name), join(assets, renamed(name)));
  await server.start();
}

const entryOf = (page: Page) => page.locator("script[type=module]").getAttribute("src");
const rulesLink = (page: Page) => page.locator('a[href^="/rules/"]').first();
const rulesHeading = (page: Page) => page.getByRole("heading", { level: 1, name: /Fish Eat Fish/ });

test("a language that cannot be fetched gives way to the kept one, wholly, until it can be", async () => {
  const { page } = await signedIn("Ana");
  await page.goto("/");
  await installed(page);
  const [spanish, away] = [join(assets, "es"), join(build, "es")];
  // The server then answers as it does for a build that has been replaced.
  renameSync(spanish, away);
  await page.evaluate((key) => localStorage.setItem(key, "es"), CHOSEN_LANGUAGE);
  await page.reload();
  await page.locator("html[lang=en] main").waitFor();
  renameSync(away, spanish);
  await rulesLink(page).click();
  await rulesHeading(page).waitFor();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.locator('a[href="/"]').first().click();
  await page.locator("html[lang=es] main").waitFor();
});

test("an open page keeps its chunks through a deployment, and takes the new one at a link", async () => {
  const { page } = await signedIn("Ana");
  await page.goto("/");
  await installed(page);
  const old = await entryOf(page);
  const unloaded = readdirSync(assets).find((name) =>
    `/assets/${name}`.startsWith(stemOf("settings")),
  );
  await deploy();

  const checked = page.waitForResponse(`${server.url}/`);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await (await checked).finished();
  const fetched = (path: string) =>
    page.evaluate(async (url) => {
      const reply = await fetch(url);
      return `${reply.status} ${reply.headers.get("content-type")}`;
    }, path);
  expect(await fetched(`/assets/${unloaded}`)).toMatch(/^200 .*javascript/);
  expect(await fetched("/assets/long-gone.js")).toBe("404 null");
  expect(await entryOf(page)).toBe(old);

  await rulesLink(page).click();
  await rulesHeading(page).waitFor();
  const current = await entryOf(page);
  expect(current).not.toBe(old);

  await page.context().setOffline(true);
  await page.reload();
  await rulesHeading(page).waitFor();
  expect(await entryOf(page)).toBe(current);
});

test("with no service worker, a page that misses a chunk reloads, and only once", async () => {
  const { page } = await signedIn("Ana", { serviceWorkers: "block" });
  await page.goto("/");
  await rulesLink(page).waitFor();
  await deploy();
  let loads = 0;
  page.on("load", () => loads++);
  await rulesLink(page).click();
  await rulesHeading(page).waitFor();

  await page.route(`**${stemOf("home")}*.js`, (route) => route.abort());
  await page.locator('a[href="/"]').first().click();
  await page.getByText("This page did not load.").waitFor();
  expect(loads).toBe(1);
});
