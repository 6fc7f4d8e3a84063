import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { sharedChromium } from "../support/chromium.ts";
import { chunks } from "../support/chunks.ts";
import { useSite } from "../support/site.ts";
import { BUDGET, pageSizes } from "./measure.ts";

const { server } = useSite();

test(`each page loads at most ${BUDGET} bytes of gzipped JavaScript`, async () => {
  const browser = await sharedChromium();
  const sizes = await pageSizes(browser, server.url, join(inject("buildDir"), "web"));
  console.log(sizes.map(({ name, bytes }) => `${String(bytes).padStart(7)}  ${name}`).join("\n"));
  const nameOf = (path: string) => chunks().find(({ file }) => `/${file}` === path)?.name ?? path;
  const over = sizes.filter(({ bytes }) => bytes > BUDGET);
  const told = over.map(({ name, files }) => {
    const largest = Object.entries(files).toSorted(([, a], [, b]) => b - a);
    return `${name}: ${largest.map(([path, size]) => `${nameOf(path)} ${size}`).join(", ")}`;
  });
  expect(told).toEqual([]);
}, 300_000);
