import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { ROOT } from "../../scripts/paths.ts";

/** A make-believe Cloudflare account, and the real deploy script run against it. */
export function newAccount(state: object) {
  const folder = mkdtempSync(join(tmpdir(), "longline-account-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [file, temporary] = [join(folder, "account.json"), join(folder, "tmp")];
  mkdirSync(temporary);
  writeFileSync(file, JSON.stringify({ calls: [], versions: 0, ...state }));

  async function deploy({ env = {}, args = [], typed = "", stopAt = "" } = {}) {
    const child = spawn(process.execPath, [join(ROOT, "scripts/deploy.ts"), ...args], {
      // Nothing is inherited, so a developer's own Cloudflare login is out of reach.
      env: {
        PATH: process.env.PATH,
        NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
        HOME: folder,
        TMPDIR: temporary,
        BUILD_DIR: inject("buildDir"),
        WRANGLER_BIN: join(ROOT, "test/support/wrangler-stand-in.js"),
        STAND_IN_ACCOUNT: file,
        HEALTH_WAIT: "0",
        ...env,
      },
    });
    child.stdin.end(typed);
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        if (stopAt && output.includes(stopAt)) child.kill("SIGINT");
      });
    }
    const [status] = await once(child, "close");
    const leftovers = readdirSync(temporary);
    return { ...JSON.parse(readFileSync(file, "utf8")), status, output, leftovers };
  }
  return { deploy };
}
