import { createContext, onCleanup, useContext } from "solid-js";
import type { Client } from "./client.ts";
import type { TableConnection } from "./table/connection.ts";

export { type Api, type GameRequest, recordAddress, type TableActions } from "./api.ts";
export type { Client } from "./client.ts";
export type { Draft } from "./drafts.ts";
export { isPassing, requestId } from "./http.ts";
export type { HomeRequest, Session } from "./session.ts";
export type { Delivery, Link, TableConnection } from "./table/connection.ts";
export type { SharedText, Talk } from "./table/talk.ts";

export const ClientContext = createContext<Client>();

/**
 * For a component's body, not its handlers. The client never changes under a component: signing in
 * or out draws the page afresh, with a new one.
 */
export function useClient(): Client {
  return useContext(ClientContext);
}

/** Keeps a table open for as long as the calling component lives. */
export function useTable(id: string): TableConnection {
  const table = useClient().openTable(id);
  // Closing writes signals, which cleaning up may not.
  onCleanup(() => queueMicrotask(table.close));
  return table;
}
