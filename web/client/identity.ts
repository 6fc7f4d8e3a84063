import { type Client, createClient } from "./client.ts";
import type { Platform } from "./platform.ts";
import { forgetPlayer } from "./saved.ts";
import { createScope, createState, createTimer } from "./scope.ts";
import { HANDOVER_MS, type KeptMove, keptMoves } from "./table/send-move.ts";
import type { Session } from "./session.ts";

const OWNER = "player";
/** A guest who is merged into an account is signed out a moment before being signed in. */
const SIGN_IN_MS = 10_000;

/** What the client has to tell the player. It shows nothing itself. */
export type Report =
  | { type: "moves-lost"; reasons: string[] }
  /** A player was signed out with a move unsent, and nobody signed in to take it over. */
  | { type: "moves-dropped" }
  /** Notes or conventions were refused while their table was not on show. */
  | { type: "text-refused" }
  /** All that the device kept for its player has been removed. */
  | { type: "player-forgotten" };

export interface Identity {
  /** The player whose things this device keeps. It is known without a network. */
  owner(): string | null;
  /** Runs `then` once, when the server next changes the owner. */
  onOwner(then: () => void): void;
  /** Whether the cookie is known to be a signed-out player's. */
  isAnonymous(): boolean;
  /** Takes the server's word for who is on this device. That may end the client that brings it. */
  confirm(session: Session, signedUp: boolean): void;
  /** Replaces the client, because what it has fetched may be somebody else's. */
  restart(): void;
  switchPlayer(): Promise<void>;
}

/** Gives the client of whoever is on this device. When that changes, it is ended and replaced. */
export function followIdentity(platform: Platform, report: (what: Report) => void): () => Client {
  const { items, outbox } = platform;
  const dropping = createTimer(platform);
  let owner = items.get(OWNER);
  let lastStored = owner;
  let anonymous = false;
  const awaitingOwner: (() => void)[] = [];
  let setAside: Promise<KeptMove[]> = Promise.resolve([]);
  let adopting = Promise.resolve();
  // Moves that are set aside are in memory alone until they are adopted.
  const device = { ...platform, reload: () => void adopting.finally(platform.reload) };
  let scope = createScope(device);

  const identity: Identity = {
    owner: () => owner,
    onOwner: (then) => awaitingOwner.push(then),
    isAnonymous: () => anonymous,
    confirm(session, signedUp) {
      const player = session.phase === "known" ? session.home.player.id : null;
      if (player === owner) return;
      const stored = items.get(OWNER);
      const isFirst = (owner ?? stored) === null;
      // If another tab came first, what is stored is already the new player's.
      if (!isFirst && (player === null || stored !== player)) void forget();
      const carriesOn = isFirst && (signedUp || !anonymous);
      [owner, lastStored, anonymous] = [player, player, player === null];
      items.set(OWNER, player);
      if (!carriesOn) void restart(session);
      if (player) adopting = adoptMoves();
      for (const then of awaitingOwner.splice(0)) then();
    },
    restart: () => void restart(client.latest().session()),
    async switchPlayer() {
      scope.end();
      [owner, lastStored, anonymous] = [null, null, false];
      await forget();
      // The caller must reach its next address first: an account in another language reloads the page.
      void restart();
    },
  };
  const client = createState(createClient(scope, identity, report, { phase: "loading" }));

  function restart(session: Session = { phase: "loading" }): Promise<void> {
    scope.end();
    scope = createScope(device);
    client.set(createClient(scope, identity, report, session));
    return client.latest().catchUp();
  }

  /** Unsent moves leave the device too. They are dropped, and the player told, unless someone signs in. */
  function forget(): Promise<void> {
    setAside = Promise.all([setAside, keptMoves(outbox)]).then((moves) =>
      moves.flat().filter((move) => move.phase === "held" || !move.told),
    );
    dropping.set(SIGN_IN_MS, async () => {
      if ((await takeSetAside()).length > 0) report({ type: "moves-dropped" });
    });
    report({ type: "player-forgotten" });
    return forgetPlayer(platform);
  }

  /** Each move is sent only if its seat passes to the new player. */
  async function adoptMoves(): Promise<void> {
    const moves = await takeSetAside();
    const seatDueBy = platform.now() + HANDOVER_MS;
    for (const move of moves) await outbox.update(move.table, () => ({ ...move, seatDueBy }));
    if (moves.length > 0) await client.latest().catchUp();
  }

  function takeSetAside(): Promise<KeptMove[]> {
    const moves = setAside;
    setAside = Promise.resolve([]);
    return moves;
  }

  platform.on("storage", () => {
    const stored = items.get(OWNER);
    if (stored === lastStored) return;
    lastStored = stored;
    if (owner === null) return void client.latest().refresh();
    [owner, anonymous] = [null, true];
    void restart();
  });
  void client.latest().catchUp();
  return client.read;
}
