import type { Database } from "./database.ts";

export type Stop = () => void;

export interface SocketEvents {
  onOpen(): void;
  onText(text: string): void;
  onClose(code: number): void;
}

export interface Connection {
  /** Says whether the text left; that is no promise that it arrived. */
  send(text: string): boolean;
  /** No event follows. */
  close(): void;
}

/** Small texts, read at once. A browser that blocks storage has always forgotten. */
export interface Items {
  get(key: string): string | null;
  set(key: string, value: string | null): void;
  keys(): string[];
}

/**
 * - `wake`: the page was shown or came online, so it may have missed news.
 * - `visibility`: the page was shown or hidden.
 * - `worker`: the service worker received a push, or sent moves.
 * - `storage`: another tab changed an item.
 */
export type Occasion = "wake" | "visibility" | "worker" | "storage";

/** All that the client needs of the outside world. `browser.ts` is the real one. */
export interface Platform {
  fetch(path: string, init: RequestInit): Promise<Response>;
  connect(path: string, events: SocketEvents): Connection;
  readonly items: Items;
  readonly homes: Database;
  readonly tables: Database;
  readonly outbox: Database;
  /** By the device's clock, which may be wrong. */
  now(): number;
  after(milliseconds: number, task: () => void): Stop;
  on(occasion: Occasion, listener: () => void): Stop;
  isVisible(): boolean;
  keepsCookies(): boolean;
  /** Loads the page again. */
  reload(this: void): void;
  /** Asks the service worker to send the outbox, even once no page is open. */
  syncInBackground(): void;
}
