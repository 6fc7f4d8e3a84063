import { createSignal, onSettled } from "solid-js";
import type { Queues, SearchView } from "../../shared/protocol/search.ts";
import { isLive, type QueueTerms } from "../../shared/queue/terms.ts";
import type { Api } from "./api.ts";
import type { Client } from "./client.ts";
import { isPassing, requestId, type Answer } from "./http.ts";

/** Asking also keeps a live place, which lapses after half a minute. */
const ASK_EVERY_MS = { starting: 1000, live: 4000, slow: 30_000 };

export function getOpenTables({ request }: Api): Answer<{ available: boolean }> {
  return request("GET", "/api/queues");
}

export function getQueues({ request }: Api, game: string): Answer<Queues> {
  return request("GET", `/api/queues/${game}/waiting`);
}

export interface Search {
  /** `null` until the server has said. */
  view(): SearchView | null;
  /** Why the last look failed, so that `view` may be out of date. */
  trouble(): string | null;
  refresh(): Promise<void>;
  begin(terms: QueueTerms): Answer<SearchView>;
  startWithBots(): Answer<SearchView>;
  leave(): Answer<SearchView>;
}

interface SearchEvents {
  /** A wait that this page saw has ended at a table. */
  onSeated(table: string): void;
  onLapsed(): void;
}

/** Follows the player's search for an open table, for as long as its owner is on a visible page. */
export function createSearch(client: Client, { onSeated, onLapsed }: SearchEvents): Search {
  const [view, setView] = createSignal<SearchView | null>(null);
  const [trouble, setTrouble] = createSignal<string | null>(null);
  let latest: SearchView | null = null;
  let line: Promise<unknown> = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isOver = false;
  let unanswered: string | undefined;

  /** One request at a time, so that an older answer never replaces a newer one. */
  function ask(method: string, path = "", json?: object): Answer<SearchView> {
    const answered = line.then(async () => {
      const result = await client.api.request<SearchView>(method, `/api/me/search${path}`, json);
      if (isOver) return result;
      if (result.ok) show(result.value, method);
      else if (result.code === "no-open-tables" && latest?.status === "waiting")
        show({ status: "none" }, method);
      clearTimeout(timer);
      if (latest?.status === "waiting" || (!result.ok && isPassing(result)))
        timer = setTimeout(() => client.visible() && refresh(), pause());
      return result;
    });
    line = answered;
    return answered;
  }

  function pause(): number {
    if (latest?.status !== "waiting") return ASK_EVERY_MS.live;
    if (Math.abs(latest.botsAt - client.now()) < ASK_EVERY_MS.live) return ASK_EVERY_MS.starting;
    return isLive(latest) ? ASK_EVERY_MS.live : ASK_EVERY_MS.slow;
  }

  function show(next: SearchView, method: string): void {
    const wasWaiting = latest?.status === "waiting" || method === "POST";
    latest = next;
    setView(next);
    setTrouble(null);
    if (wasWaiting && next.status === "seated") onSeated(next.table);
    if (wasWaiting && next.status === "none" && method !== "DELETE") onLapsed();
  }

  async function refresh(): Promise<void> {
    if (!client.player()) return;
    const result = await ask("GET");
    if (!result.ok) setTrouble(result.message);
  }

  onSettled(() => {
    queueMicrotask(refresh);
    const stop = client.onWake(refresh);
    return () => {
      isOver = true;
      clearTimeout(timer);
      stop();
    };
  });

  return {
    view,
    trouble,
    refresh,
    async begin(terms) {
      unanswered ??= requestId();
      const result = await ask("POST", "", { id: unanswered, ...terms });
      if (result.ok || !isPassing(result)) unanswered = undefined;
      if (!result.ok && result.code === "already-searching") await refresh();
      return result;
    },
    startWithBots: () => ask("POST", "/bots"),
    leave: () => ask("DELETE"),
  };
}
