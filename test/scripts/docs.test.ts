import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.ts";

const PAGES = ["README.md", ...globSync("docs/*.md", { cwd: ROOT })];
const SOURCES = globSync("{shared,worker,web,scripts,test,examples}/**/*", {
  cwd: ROOT,
  exclude: ["**/node_modules"],
});

const read = (file: string) => readFileSync(join(ROOT, file), "utf8");
const matches = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, one]) => one);

/** As GitHub names them. */
function anchorsOf(page: string) {
  return matches(read(page), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test.each(PAGES)("every relative link in %s leads somewhere", (page) => {
  const broken = matches(read(page), /(?:\]\(|src=")(?!https?:)([^)"]+)/g).filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test.each(PAGES)("every path and command that %s names exists", (page) => {
  const text = read(page);
  // Capitals stand for a name of the reader's choosing.
  const paths = matches(text, /(?<=[` ])((?:shared|worker|web|scripts|test|examples)\/[\w./-]*)/g);
  const missing = paths.filter((path) => !/[A-Z]/.test(path) && !existsSync(join(ROOT, path)));
  const files = matches(text, /`([a-z][a-z\d./-]*\.tsx?)`/g);
  const unknown = files.filter((file) => !SOURCES.some((one) => `/${one}`.endsWith(`/${file}`)));
  const { scripts } = JSON.parse(read("package.json"));
  const commands = matches(text, /npm run (?:-s )?([a-z:]+)/g).filter((name) => !scripts[name]);
  expect([...missing, ...unknown, ...commands]).toEqual([]);
});

test("every page of the docs that the code names exists", () => {
  const code = SOURCES.filter((file) => /\.[jt]sx?$/.test(file));
  const named = code.flatMap((file) => matches(read(file), /(docs\/[\w-]+\.md)/g));
  expect(named.filter((page) => !PAGES.includes(page))).toEqual([]);
});
