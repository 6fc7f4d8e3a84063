import { globSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { useSite } from "../support/site.ts";

const { server } = useSite();
const assets = () => globSync(["*.*", "ta/*"], { cwd: join(inject("buildDir"), "web/assets") });

async function cachingOf(path: string) {
  const { headers } = await fetch(server.url + path, { method: "HEAD" });
  expect(headers.get("X-Content-Type-Options")).toBe("nosniff");
  return headers.get("Cache-Control");
}

test("every hashed file may be kept for ever", async () => {
  const rules = await Promise.all(assets().map((name) => cachingOf(`/assets/${name}`)));
  expect(new Set(rules)).toEqual(new Set(["public, max-age=31536000, immutable"]));
});

test.each(["/", "/sw.js", "/assets/app-AbCdEfG-gone.js", "/assets/app-AbCdEfGh.css"])(
  "%s, which another build answers differently, is checked at every use",
  async (path) => expect(await cachingOf(path)).toContain("max-age=0, must-revalidate"),
);
