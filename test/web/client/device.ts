import { onTestFinished, vi } from "vitest";
import type { Rulebook } from "../../../shared/game.ts";
import type { Database } from "../../../web/client/database.ts";
import { followIdentity, type Report } from "../../../web/client/identity.ts";
import type { Occasion, Platform } from "../../../web/client/platform.ts";
import { createScope } from "../../../web/client/scope.ts";
import { FakeServer, GAME } from "./server.ts";

/** Lets time pass, and everything that is due happen. */
export const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

/** Only the line of the last move is remembered. */
export const RULEBOOK = {
  remembers: (view: { last: number }, line: { n: number }) => line.n === view.last,
} as unknown as Rulebook;

function database(records: Map<string, unknown>, works: () => boolean): Database {
  return {
    get: async (key) => structuredClone(records.get(key)) as never,
    entries: async () => structuredClone([...records]) as never,
    clear: async () => records.clear(),
    async update(key, change) {
      const next = change(records.get(key) as never);
      if (next === undefined) records.delete(key);
      else if (works()) records.set(key, structuredClone(next));
    },
  };
}

/** A browser that Ana is signed in on, with a server to itself. Its tabs share what it stores. */
export class Device {
  readonly server = new FakeServer();
  readonly items = new Map<string, string>();
  readonly homes = new Map<string, unknown>();
  readonly tables = new Map<string, unknown>();
  readonly outbox = new Map<string, unknown>();
  readonly reports: Report[] = [];
  readonly listeners = new Set<{ tab: object; occasion: Occasion; listener(): void }>();
  visible = true;
  cookies = true;
  stores = true;
  clockError = 0;
  syncs = 0;
  reloads = 0;

  constructor() {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
  }

  private tell(occasion: Occasion, except?: object) {
    for (const one of Array.from(this.listeners))
      if (one.occasion === occasion && one.tab !== except) one.listener();
  }

  fire(occasion: Occasion) {
    this.tell(occasion);
    return pass();
  }

  everythingKept() {
    return [this.items, this.homes, this.tables, this.outbox].flatMap((kept) => [...kept.keys()]);
  }

  platform(): Platform {
    const tab = {};
    return {
      fetch: (path, init) => this.server.fetch(path, init),
      connect: (path, events) => this.server.connect(path, events),
      items: {
        get: (key) => this.items.get(key) ?? null,
        keys: () => [...this.items.keys()],
        set: (key, value) => {
          if (!this.stores || value === (this.items.get(key) ?? null)) return;
          if (value === null) this.items.delete(key);
          else this.items.set(key, value);
          queueMicrotask(() => this.tell("storage", tab));
        },
      },
      homes: database(this.homes, () => this.stores),
      tables: database(this.tables, () => this.stores),
      outbox: database(this.outbox, () => this.stores),
      now: () => Date.now() + this.clockError,
      after(milliseconds, task) {
        const timer = setTimeout(task, milliseconds);
        return () => clearTimeout(timer);
      },
      on: (occasion, listener) => {
        const entry = { tab, occasion, listener };
        this.listeners.add(entry);
        return () => void this.listeners.delete(entry);
      },
      isVisible: () => this.visible,
      keepsCookies: () => this.cookies,
      reload: () => void this.reloads++,
      syncInBackground: () => void this.syncs++,
    };
  }

  async openTab() {
    const scope = createScope(this.platform());
    const client = followIdentity(scope, (report) => this.reports.push(report));
    await pass();
    return { client, close: scope.end };
  }

  /** A tab that shows the game. */
  async openGame() {
    const tab = await this.openTab();
    const table = tab.client().openTable(GAME);
    table.forgetBy(RULEBOOK);
    await pass();
    return { ...tab, table };
  }
}
