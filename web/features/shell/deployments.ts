import { loadAtNextLink } from "../../ui/navigation.ts";
import { recall, remember } from "../../ui/stored.ts";
import type { Platform } from "../../client/platform.ts";

const RELOADED = "device:reloaded";
const RELOAD_PAUSE_MS = 30_000;

/** Brings a new deployment to this page, without interrupting what the player is doing. */
export function followDeployments(platform: Platform): void {
  addEventListener("vite:preloadError", reloadOnce);
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  // A browser looks for a new service worker when a page loads, and this one may stay open for weeks.
  platform.on("wake", () => {
    serviceWorker
      .getRegistration()
      .then((registration) => registration?.update())
      .catch(() => undefined);
  });
  let controlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", async () => {
    const replaced = controlled;
    controlled = true;
    if (replaced && !(await isCurrent())) loadAtNextLink();
  });
}

/** A deployment removes chunks that an open page may still ask for; a reload gets the new ones. */
function reloadOnce(): void {
  if (!navigator.onLine || Date.now() - Number(recall(RELOADED)) < RELOAD_PAUSE_MS) return;
  if (remember(RELOADED, String(Date.now()))) location.reload();
}

/** A page that was loaded after the deployment sees the service worker change too. */
async function isCurrent(): Promise<boolean> {
  const entry = document.querySelector("[data-entry]")?.getAttribute("data-entry");
  const shell = await fetch("/")
    .then((reply) => reply.text())
    .catch(() => "");
  return shell.includes(`"${entry}"`);
}
