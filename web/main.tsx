import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "@solidjs/web";
import { App } from "./app.tsx";
import { followLinks } from "./navigation.ts";
import { refreshSession } from "./net/session.ts";
import { onWake } from "./net/wake.ts";
import { startServiceWorker } from "./push/subscription.ts";
import { recall, remember } from "./storage.ts";

const RELOAD_PAUSE_MS = 30_000;

// A deploy removes the chunks that an open page still asks for; a reload gets the new ones.
addEventListener("vite:preloadError", () => {
  if (!navigator.onLine || Date.now() - Number(recall("reloaded")) < RELOAD_PAUSE_MS) return;
  if (remember("reloaded", String(Date.now()))) location.reload();
});

followLinks();
startServiceWorker(refreshSession);
onWake(refreshSession);
void refreshSession();
render(() => <App />, document.body);
