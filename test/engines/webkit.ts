import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { Tab } from "./tab.ts";

/** WebKitWebDriver takes no port 0. */
async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Starts WebKitWebDriver on a display of its own. WebKitGTK has no telemetry or updates to stop. */
async function startWebDriver() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), "longline-webkit-"));
  const display = ["--auto-servernum", "--server-args=-screen 0 1400x1000x24 -nolisten tcp"];
  // xvfb-run passes on no signal. The whole group ends with its input, even if the test is killed.
  const script = `WebKitWebDriver --port=${port} & read line; kill 0`;
  const child = spawn("xvfb-run", [...display, "sh", "-c", script], {
    detached: true,
    stdio: ["pipe", "ignore", "pipe"],
    env: {
      PATH: process.env.PATH,
      HOME: home,
      TMPDIR: home,
      LANG: "C.UTF-8",
      NO_AT_BRIDGE: "1",
      // Without a graphics card, plain drawing is much quicker than emulated OpenGL.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  });
  let output = "";
  child.stderr.on("data", (chunk) => (output += chunk));
  const exited = once(child, "exit");

  async function send(method: string, path: string, body?: object) {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(30_000) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request).catch((cause) => {
      throw new Error(`WebKitWebDriver does not answer ${method} ${path}.\n${output}`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}\n${output}`);
    return value;
  }

  async function stop() {
    child.stdin.end();
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  return { send, stop };
}

/** WebKitGTK's own browser with empty storage, at the size of a desktop. */
export async function openWebKit() {
  const { send, stop } = await startWebDriver();
  let session = "";
  const command = (path: string, body: object) => send("POST", `${session}/${path}`, body);
  const perform = (source: object) => command("actions", { actions: [source] });
  try {
    await vi.waitFor(() => send("GET", "/status"), { timeout: 30_000 });
    session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
    await command("window/rect", { width: 1200, height: 800 });
  } catch (fault) {
    await stop();
    throw fault;
  }

  return new Tab("WebKit", {
    goto: (url) => command("url", { url }),
    evaluate: (script, ...args) =>
      command("execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: (point) =>
      perform({
        id: "mouse",
        type: "pointer",
        actions: [
          { type: "pointerMove", duration: 0, ...point },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ],
      }),
    type: (text) =>
      perform({
        id: "keyboard",
        type: "key",
        actions: [...text].flatMap((value) => [
          { type: "keyDown", value },
          { type: "keyUp", value },
        ]),
      }),
    async screenshot() {
      // WebKit takes the picture at its next repaint, which on a still page never comes.
      const script = "document.body.animate({ opacity: [1, 0.999] }, 2000)";
      await command("execute/sync", { script, args: [] });
      return send("GET", `${session}/screenshot`);
    },
    close: () => send("DELETE", session).finally(stop),
  });
}
