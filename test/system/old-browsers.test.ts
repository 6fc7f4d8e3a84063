import { globSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { OLDEST } from "../../scripts/build/browsers.ts";
import { WEB_BUILD } from "../../scripts/paths.ts";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Newer features that the page uses only after looking for them, or loses nothing without. */
const GUARDED = [
  ["Segmenter", "canShare", "moveBefore", "setAppBadge", "share", "toHex", "togglePopover"],
  ["accent-color", "forced-color-adjust", "overscroll-behavior", "resize", "text-wrap"],
  ["scrollbar-width"],
].flat();

function isSupported({ support }) {
  return Object.entries(OLDEST).every(([browser, version]) =>
    [support[browser]].flat().some((one) => {
      const since = Number.parseFloat(String(one?.version_added).replace("≤", ""));
      return since <= version && !one.flags && !one.version_removed;
    }),
  );
}

/** The standard names that some supported browser lacks, and that no older feature shares. */
function newNames(groups) {
  const [old, recent] = [new Set(), new Set()];
  for (const [name, { __compat: compat }] of groups.flatMap(Object.entries)) {
    if (!compat) continue;
    const plain = name.replace(/_static$/, "");
    if (isSupported(compat)) old.add(plain);
    else if (
      compat.status?.standard_track &&
      !compat.status.deprecated &&
      !compat.status.experimental
    )
      recent.add(plain);
  }
  return recent.difference(old);
}

function built(extension) {
  const files = globSync(join(WEB_BUILD, `**/*.${extension}`));
  expect(files).not.toEqual([]);
  return files.map((file) => readFileSync(file, "utf8")).join("\n");
}

function unguarded(words, names) {
  return [...new Set(words).intersection(names).difference(new Set(GUARDED))];
}

const { api, css, javascript } = data;
const builtins = [javascript.builtins, ...Object.values(javascript.builtins)];
const SCRIPT_NAMES = newNames([api, ...Object.values(api), ...builtins]);
const STYLE_NAMES = newNames([css.properties, css.selectors, css["at-rules"], css.types]);

test("the check knows features that the oldest browsers lack", () => {
  for (const name of ["togglePopover", "Segmenter", "groupBy", "withResolvers"])
    expect(SCRIPT_NAMES).toContain(name);
  expect(STYLE_NAMES).toContain("starting-style");
});

test("the built page calls nothing that a supported browser lacks", () => {
  const code = built("js");
  const own = new Set(code.match(/(?<=[{},;.])\w+(?=:|=(?!=)|\([^()]*\)\{)/g));
  const calls = code.match(/(?<=\.)\w{3,}(?=\(|\?\.\()|(?<=new )[A-Z]\w{2,}/g);
  expect(
    unguarded(
      calls.filter((name) => !own.has(name)),
      SCRIPT_NAMES,
    ),
  ).toEqual([]);
  // An iterator's helpers have the names of an array's.
  expect(code.match(/\.(values|keys|entries)\(\)\.(?!next)\w+/g)).toBeNull();
});

test("the built styles use nothing that a supported browser lacks", () => {
  const words = built("css").match(/(?<=[{;])[a-z-]+(?=:)|(?<=[:@])[a-z-]+(?=[({])/g);
  expect(unguarded(words, STYLE_NAMES)).toEqual([]);
});
