import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { CACHE, ROOT } from "../../scripts/launcher/place.js";
import { Client } from "../support/api.ts";
import { startGame } from "../support/play.ts";

const outside = mkdtempSync(join(tmpdir(), "longline-install-"));
afterAll(() => rmSync(outside, { recursive: true, force: true }));

/** The shell that ran npm, with the machine's own Node and nothing of the checkout's. */
const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_)|npm_config_local_prefix|INIT_CWD|BUILD_DIR|DATA_DIR|NODE_ENV)/.test(
          name,
        ),
    ),
  ),
  PATH: process.env.PATH?.split(delimiter)
    .filter((path) => !path.startsWith(ROOT))
    .join(delimiter),
  XDG_CACHE_HOME: join(outside, "cache"),
  PORT: "0",
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};

// Under an old Node, the launcher has just fetched a new one for this test. Twice would show no more.
if (existsSync(join(CACHE, "node"))) {
  mkdirSync(join(ENV.XDG_CACHE_HOME, "longline"), { recursive: true });
  symlinkSync(join(CACHE, "node"), join(ENV.XDG_CACHE_HOME, "longline/node"));
}

function folder(name: string) {
  mkdirSync(join(outside, name));
  return join(outside, name);
}

async function run(cwd: string, command: string, ...args: string[]) {
  return (await promisify(execFile)(command, args, { cwd, env: ENV })).stdout.trim();
}

/** Starts a server, uses it and stops it. */
async function serving<T>(
  cwd: string,
  [command, ...args]: string[],
  use: (url: string) => Promise<T>,
) {
  const child = spawn(command, args, { cwd, env: ENV });
  const closed = once(child, "close");
  let output = "";
  try {
    const url = await new Promise<string>((resolve, reject) => {
      child.stderr.on("data", (chunk) => (output += chunk));
      child.stdout.on("data", (chunk) => {
        const address = /is at (http:\S+) /.exec((output += chunk));
        if (address) resolve(address[1]);
      });
      child.once("close", () => reject(new Error(`The server did not start:\n${output}`)));
    });
    return await use(url);
  } finally {
    child.kill();
    await closed;
  }
}

async function play(url: string) {
  const script = /\/assets\/[^"]+\.js/.exec(await (await fetch(url)).text())?.[0];
  expect((await fetch(url + script)).headers.get("content-type")).toContain("javascript");
  const [ana, ben] = [await Client.signUp(url, "Ana"), await Client.signUp(url, "Ben")];
  return { token: ana.token, id: await startGame([ana, ben]) };
}

let packed: Promise<string> | undefined;
function tarball() {
  packed ??= run(ROOT, "npm", "pack", "--silent", "--pack-destination", outside);
  return packed.then((name) => join(outside, name));
}

test.concurrent("the last commit, installed from git, gives a command that serves from any folder", async () => {
  const [project, home] = ["git-project", "git-home"].map(folder);
  writeFileSync(join(project, "package.json"), "{}");
  const commit = await run(ROOT, "git", "rev-parse", "HEAD");
  // With this Node, npm's clone need not fetch one of its own.
  const env = { ...ENV, PATH: [dirname(process.execPath), ENV.PATH].join(delimiter) };
  const url = `git+${pathToFileURL(ROOT).href}#${commit}`;
  await promisify(execFile)("npm", ["install", url], { cwd: project, env });

  await serving(home, [join(project, "node_modules/.bin/longline")], play);
  expect(readdirSync(home)).toEqual([".data"]);
});

test.concurrent("the installed tarball serves and backs up, and writes nothing where it is installed", async () => {
  const [project, home, restored] = ["project", "home", "restored"].map(folder);
  writeFileSync(join(project, "package.json"), "{}");
  await run(project, "npm", "install", await tarball());
  const longline = join(project, "node_modules/.bin/longline");
  const files = () => readdirSync(project, { recursive: true });
  const installed = files();

  const { token, id } = await serving(home, [longline], async (url) => {
    const game = await play(url);
    await run(home, longline, "backup", join(restored, ".data"));
    return game;
  });
  const game = await serving(restored, [longline], (url) => new Client(url, token).look(id));

  expect(game.status).toBe("playing");
  expect(readdirSync(home)).toEqual([".data"]);
  expect(files()).toEqual(installed);
  await expect(run(home, longline, "serve")).rejects.toThrow('There is no command "serve"');
});

test.concurrent("the unpacked tarball serves with npm start", async () => {
  const unpacked = join(folder("unpacked"), "package");
  await run(dirname(unpacked), "tar", "xzf", await tarball());
  await serving(unpacked, ["npm", "start"], play);
  expect(existsSync(join(unpacked, ".data/keys.json"))).toBe(true);
});
