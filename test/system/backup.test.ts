import { execFile } from "node:child_process";
import {
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/paths.ts";
import { backUp } from "../../scripts/server/backup.ts";
import { localKeys } from "../../scripts/server/keys.ts";
import { Client } from "../support/api.ts";
import { foundClub, lookAtClub, resignAll, startClubGame } from "../support/club.ts";
import { startGame } from "../support/play.ts";
import { Server } from "../support/server.ts";
import { useOwnSite } from "../support/site.ts";

const { server, signUp } = useOwnSite();

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "longline-backup-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("a backup taken during play restores its games, and keeps players signed in", async () => {
  const players = [await signUp("Ana"), await signUp("Ben")];
  const id = await startGame(players);
  async function move(seats: Client[]) {
    const sights = await Promise.all(seats.map((player) => player.look(id)));
    const mover = sights.findIndex(({ legal }) => legal.length > 0);
    return seats[mover].move(id, sights[mover].legal[0]);
  }
  const before = await move(players);
  writeFileSync(join(server.dataDir, "other.json"), "{}");

  const caller = scratch();
  const env = { ...process.env, DATA_DIR: server.dataDir };
  const state = { copying: true, edits: 0 };
  const backup = promisify(execFile)("npm", ["--prefix", ROOT, "run", "backup"], {
    cwd: caller,
    env,
  });
  const copied = backup.finally(() => (state.copying = false));
  while (state.copying) {
    await players[0].call("PUT", "/api/me/name", { name: `Ana ${++state.edits}` });
  }
  expect((await copied).stdout).toContain("Backed up");

  const folder = join(caller, readdirSync(caller)[0]);
  const shared = ["", ...globSync("**", { cwd: folder })].filter(
    (name) => statSync(join(folder, name)).mode & 0o077,
  );
  expect(shared).toEqual([]);
  expect(existsSync(join(folder, "other.json"))).toBe(true);

  const restored = new Server({ DATA_DIR: folder });
  onTestFinished(() => restored.close());
  await restored.start();
  const back = players.map(({ token }) => new Client(restored.url, token));
  expect((await back[0].home()).player.name).toMatch(/^Ana \d+$/);
  expect((await move(back)).moveCount).toBe(before.moveCount + 1);
});

test("a restored club counts the game that was running, once, through a kill", async () => {
  const members = [await signUp("Ana"), await signUp("Ben")];
  const id = await foundClub(members, { game: "fish-eat-fish", seats: 2 });
  const table = await startClubGame(members, id);
  const folder = join(scratch(), "copy");
  backUp(server.dataDir, folder);

  const restored = new Server({ DATA_DIR: folder });
  onTestFinished(() => restored.close());
  await restored.start();
  const back = () => members.map(({ token }) => new Client(restored.url, token));
  await resignAll(back(), table);
  await restored.kill();
  await restored.start();
  await expect
    .poll(async () => (await lookAtClub(back()[0], id)).members)
    .toMatchObject([
      { name: "Ben", played: 1, won: 1 },
      { name: "Ana", played: 1, lost: 1 },
    ]);
});

test("a backup never replaces a folder, and needs a site to copy", () => {
  const folder = scratch();
  expect(() => backUp(server.dataDir, folder)).toThrow("exists already");
  expect(() => backUp(folder, join(folder, "copy"))).toThrow("No site keeps its data");
  expect(readdirSync(folder)).toEqual([]);
});

test("a damaged database is named, and copied as it is", () => {
  const [data, copy] = [scratch(), join(scratch(), "copy")];
  const name = "state/do/longline-Table/0.sqlite";
  localKeys(data);
  mkdirSync(dirname(join(data, name)), { recursive: true });
  writeFileSync(join(data, name), "This is no database.");
  expect(backUp(data, copy)).toEqual({ databases: 1, damaged: [name] });
  expect(readFileSync(join(copy, name), "utf8")).toBe("This is no database.");
});
