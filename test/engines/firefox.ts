import { launch } from "puppeteer-core";
import { vi } from "vitest";
import { firefoxPath } from "../../scripts/engines.ts";
import { Tab } from "./tab.ts";

/** No telemetry, updates or background services. With no DNS either, only loopback is in reach. */
const QUIET = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.update.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.search.update": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.unified": false,
};

/** A headless Firefox with an empty profile, at the size of a phone. */
export async function openFirefox(preferences: Record<string, unknown> = {}) {
  const browser = await launch({
    browser: "firefox",
    executablePath: firefoxPath(),
    // Lets the test reach Firefox's own interface, where the permission prompt is.
    args: ["--remote-allow-system-access"],
    defaultViewport: { width: 360, height: 640 },
    extraPrefsFirefox: { ...QUIET, "security.notification_enable_delay": 0, ...preferences },
    env: { ...process.env, MOZ_CRASHREPORTER_DISABLE: "1" },
  });
  const page = await browser.newPage();
  const faults: unknown[] = [];
  page.on("pageerror", (fault) => faults.push(fault));
  const tab = new Tab("Firefox", {
    goto: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    async close() {
      await browser.close();
      if (faults.length > 0) throw new AggregateError(faults, "A page threw in Firefox.");
    },
  });
  return Object.assign(tab, { allowNotifications: () => allowNotifications(browser) });
}

/** Waits for Firefox to ask whether the site may send notifications, and presses Allow. */
async function allowNotifications({ connection }) {
  const tree = await connection.send("browsingContext.getTree", { "moz:scope": "chrome" });
  const press = `{
    const prompt = document.getElementById("web-notifications-notification");
    const asking = Boolean(prompt?.notification) && PopupNotifications.panel.state === "open";
    if (asking) prompt.button.click();
    asking;
  }`;
  await vi.waitFor(
    async () => {
      const answers = tree.result.contexts.map(({ context }) =>
        connection.send("script.evaluate", {
          expression: press,
          target: { context },
          awaitPromise: false,
        }),
      );
      const pressed = (await Promise.all(answers)).some(({ result }) => result.result?.value);
      if (!pressed) throw new Error("Firefox did not ask for permission to notify.");
    },
    { timeout: 20_000 },
  );
}
