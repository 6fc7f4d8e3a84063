import type { Scene } from "../../shared/protocol/snapshot.ts";
import { isAwaited } from "../../shared/scene.ts";
import { needsYou } from "../../shared/urgency.ts";
import { type Api, createApi } from "./api.ts";
import { createDrafts } from "./drafts.ts";
import { createHttp } from "./http.ts";
import type { Identity, Report } from "./identity.ts";
import { createOutbox, type Recipient } from "./table/outbox.ts";
import type { Stop } from "./platform.ts";
import { createScope, createState, type Scope } from "./scope.ts";
import { createSession, type Player, type Session } from "./session.ts";
import type { TableConnection } from "./table/connection.ts";
import { openTable } from "./table/table.ts";

/** All that a page knows as one identity. Its accessors are reactive, and none needs `this`. */
export interface Client extends Player {
  readonly api: Api;
  /** For `table/copies.ts` and `records.ts`, which only the pages that need them load. */
  readonly device: Scope & Pick<Identity, "owner">;
  /** The caller closes it. A component calls `useTable`, which does. */
  openTable(id: string): TableConnection;
  /** Whether a game cannot go on without this player. A move that is on its way counts as made. */
  isYourMove(id: string): boolean;
  /** The ids of the games of which that is true, the most urgent first. */
  awaiting(): string[];
  /** The ids of the games for which this device holds a move that the server has not answered. */
  unsent(): string[];
  /** The time by the server's clock. It does not tick by itself. */
  now(): number;
  /** When play resumes, if the site has spent its day's quota. */
  resumesAt(): number | null;
  /** Whether the player can see this page. */
  visible(): boolean;
  /** Calls `wake` whenever the page may have missed news, until it is stopped or the client ends. */
  onWake(wake: () => void): Stop;
  /** Fetches the list, and sends whatever is unsent. */
  catchUp(): Promise<void>;
  /** To be called after signing in, signing out or deleting the account. The page gets a new client. */
  switchPlayer(): Promise<void>;
}

type Shown = ReadonlyMap<string, TableConnection & Recipient>;

/** The client lasts as long as `scope`. */
export function createClient(
  scope: Scope,
  identity: Identity,
  report: (what: Report) => void,
  first: Session,
): Client {
  const shown = createState<Shown>(new Map());
  const visible = createState(scope.isVisible());
  const resumesAt = createState<number | null>(null);
  const http = createHttp(scope, {
    ...identity,
    onUnknown: () => onUnknown(),
    onQuotaSpent(until) {
      if (resumesAt.latest() === until) return;
      resumesAt.set(until);
      scope.after(until - http.now(), () => resumesAt.set(null));
    },
    // The allowance may return late, or be raised. While only writes are spent, reading still works.
    onSuccess: (method) => (method !== "GET" || unsent().length === 0) && resumesAt.set(null),
  });
  const api = createApi(http, scope);
  const { onUnknown, holdSocket, ...player } = createSession(scope, api, identity, first);
  const outbox = createOutbox(
    scope,
    http,
    (id) => shown.latest().get(id),
    (reasons) => report({ type: "moves-lost", reasons }),
  );
  const drafts = createDrafts(
    scope,
    (id, kind, json) =>
      shown.latest().get(id)?.talk.send(kind, json) ?? api.postTalk(id, kind, json),
    (id) => shown.latest().has(id) || report({ type: "text-refused" }),
  );

  function isYourMove(id: string): boolean {
    const table = shown.read().get(id);
    const scene = table?.news()?.scene;
    // A game on show knows sooner than the list, but only the list says whom a lobby waits for.
    if (scene && scene.status !== "open")
      return isAwaited(scene) && table?.delivery().phase !== "pending";
    const listed = player.home()?.games.find((game) => game.id === id);
    return listed !== undefined && needsYou(listed) && !unsent().includes(id);
  }

  function unsent(): string[] {
    return outbox.held().map((move) => move.table);
  }

  async function catchUp(): Promise<void> {
    void outbox.flush();
    void drafts.flush();
    await player.refresh();
  }

  function open(id: string): TableConnection {
    const visit = createScope(scope);
    const followList = visit.onEnd(holdSocket());
    function onShow(table: TableConnection & Recipient, { status }: Scene): void {
      shown.set(new Map(shown.latest()).set(id, table));
      // Only the list says whom a lobby waits for.
      if (status === "open") followList();
      void outbox.flush();
      visit.onEnd(() => {
        shown.set(new Map([...shown.latest()].filter(([, other]) => other !== table)));
        void outbox.flush();
        void drafts.flush();
      });
    }
    const refreshSession = player.refresh;
    return openTable(visit, { api, identity, outbox, drafts, refreshSession, onShow }, id);
  }

  scope.on("wake", catchUp);
  scope.on("worker", catchUp);
  scope.on("visibility", () => visible.set(scope.isVisible()));
  return {
    ...player,
    api,
    device: { ...scope, owner: identity.owner },
    openTable: open,
    isYourMove,
    awaiting() {
      const listed = player.home()?.games.map(({ id }) => id) ?? [];
      return [...new Set([...listed, ...shown.read().keys()])].filter(isYourMove);
    },
    unsent,
    now: http.now,
    resumesAt: resumesAt.read,
    visible: visible.read,
    onWake: (wake) => scope.on("wake", wake),
    catchUp,
    switchPlayer: identity.switchPlayer,
  };
}
