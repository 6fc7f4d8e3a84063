import { readFileSync, globSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, inject, test } from "vitest";
import { NETWORK } from "../../shared/games/literature/bots/master/weights.ts";
import { pathIn } from "../../shared/wording/editions.ts";
import { TRANSLATIONS } from "../../shared/wording/languages.ts";
import { sharedChromium } from "../support/chromium.ts";
import { chunks } from "../support/chunks.ts";
import { useSite } from "../support/site.ts";
import { pageScripts } from "./measure.ts";

const { server } = useSite();

/** Bytes of gzipped JavaScript that any page may load before it is touched. */
const budgetIn = (tag: string) => (tag === "en" ? 70_000 : 80_000);
const TAGS = ["en", ...Object.keys(TRANSLATIONS)];

const built = (path: string) => readFileSync(join(inject("buildDir"), "web", path), "utf8");
const sizes = new Map<string, number>();
function sizeOf(path: string) {
  if (!sizes.has(path)) sizes.set(path, gzipSync(built(path)).length);
  return sizes.get(path)!;
}

/** What the script in the page itself adds to it. */
function loaderSize() {
  const bare = built("index.html").replace(/(<script data-entry[^>]+>).+/, "$1</script>");
  return sizeOf("index.html") - gzipSync(bare).length;
}

const nameOf = (path: string) => chunks().find(({ file }) => `/${file}` === path)?.name ?? path;

test("each page loads at most 70 KB of gzipped JavaScript in English, and 80 KB in another language", async () => {
  const [rows, over] = [[TAGS.map((tag) => tag.padStart(7)).join("")], []];
  // Every edition has the same scripts, with other words in them.
  for (const { name, scripts } of await pageScripts(await sharedChromium(), server.url)) {
    const totals = TAGS.map((tag) => {
      const files = scripts.map((path) => ({ path, size: sizeOf(pathIn(tag, path)) }));
      const bytes = files.reduce((sum, { size }) => sum + size, loaderSize());
      if (bytes > budgetIn(tag)) {
        const largest = files.toSorted((a, b) => b.size - a.size);
        over.push(
          `${name}, ${tag}: ${largest.map(({ path, size }) => `${nameOf(path)} ${size}`).join(", ")}`,
        );
      }
      return String(bytes).padStart(7);
    });
    rows.push(`${totals.join("")}  ${name}`);
  }
  console.log(rows.join("\n"));
  expect(over).toEqual([]);
}, 300_000);

test("the master bot's weights are in a review's Web Workers, and in no page's script", () => {
  // The minifier drops a leading zero.
  const weights = NETWORK.direct.slice(0, 8).join().replaceAll("0.", ".");
  const holders = globSync("assets/*.js", { cwd: join(inject("buildDir"), "web") }).filter((file) =>
    built(file).includes(weights),
  );
  expect(holders.toSorted()).toEqual([
    expect.stringContaining("analysis-worker"),
    expect.stringContaining("bot-worker"),
  ]);
});
