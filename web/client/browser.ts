import { openDatabase } from "./database.ts";
import type { Connection, Items, Occasion, Platform, SocketEvents, Stop } from "./platform.ts";
import { SYNC_TAG } from "./table/send-move.ts";

export function browserPlatform(items: Items): Platform {
  return {
    fetch: (path, init) => fetch(path, init),
    connect,
    items,
    homes: openDatabase("homes"),
    tables: openDatabase("tables"),
    outbox: openDatabase("outbox"),
    now: () => Date.now(),
    after(milliseconds, task) {
      const timer = setTimeout(task, milliseconds);
      return () => clearTimeout(timer);
    },
    on,
    isVisible,
    keepsCookies,
    reload: () => location.reload(),
    syncInBackground,
  };
}

function connect(path: string, events: SocketEvents): Connection {
  const socket = new WebSocket(location.origin.replace("http", "ws") + path);
  let wanted = true;
  socket.addEventListener("open", () => wanted && events.onOpen());
  socket.addEventListener("message", ({ data }) => wanted && events.onText(data));
  socket.addEventListener("close", ({ code }) => wanted && events.onClose(code));
  return {
    send(text) {
      if (socket.readyState !== WebSocket.OPEN) return false;
      socket.send(text);
      return true;
    },
    close() {
      wanted = false;
      socket.close();
    },
  };
}

function isVisible(): boolean {
  return document.visibilityState === "visible";
}

function on(occasion: Occasion, listener: () => void): Stop {
  const listening = new AbortController();
  const listen = (target: EventTarget | undefined, type: string, when = () => true): void =>
    target?.addEventListener(type, () => when() && listener(), { signal: listening.signal });
  if (occasion === "storage") listen(window, "storage");
  else if (occasion === "worker") listen(navigator.serviceWorker, "message");
  else if (occasion === "visibility") listen(document, "visibilitychange");
  else {
    listen(document, "visibilitychange", isVisible);
    listen(window, "online");
  }
  return () => listening.abort();
}

/** `navigator.cookieEnabled` can be true while this site's cookies are dropped, so one is tried. */
function keepsCookies(): boolean {
  try {
    document.cookie = "probe=1; SameSite=Lax";
    const kept = document.cookie.includes("probe=1");
    document.cookie = "probe=; SameSite=Lax; Max-Age=0";
    return kept;
  } catch {
    return false;
  }
}

async function syncInBackground(): Promise<void> {
  try {
    const worker: ServiceWorkerRegistration & { sync?: { register(tag: string): Promise<void> } } =
      await navigator.serviceWorker.ready;
    await worker.sync?.register(SYNC_TAG);
  } catch {
    // Without Background Sync, the next launch sends the outbox.
  }
}
