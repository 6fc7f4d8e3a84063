import { createRequire } from "node:module";
import { join } from "node:path";
import { installPackages } from "../../../scripts/launcher/packages.js";
import type { View } from "../../../shared/games/literature/types.ts";
import { Client } from "../../support/api.ts";
import { matchOn, SEATS, type Contender } from "../match.ts";
import { launch, newFolder } from "../servers.ts";

const PEER = join(import.meta.dirname, "../peer");

interface PeerState {
  G: { view: View };
  _stateID: number;
}

export async function startPeer(storage: "FlatFile" | "memory") {
  await installPackages(PEER);
  const DATA_DIR = storage === "FlatFile" ? newFolder() : "";
  return launch([join(PEER, "server.js")], { DATA_DIR, NODE_ENV: "production" });
}

/** Speaks boardgame.io's protocol directly, which spares it the time of its client's store. */
export function peer(name: string, url: string): Contender {
  const { io } = createRequire(join(PEER, "package.json"))("socket.io-client");
  const post = async (path: string, body: object) =>
    (await new Client(url).call("POST", `/games/fish/${path}`, body)) as Record<string, string>;
  return {
    name,
    async newMatch() {
      const { matchID } = await post("create", { numPlayers: SEATS.length });
      return matchOn(async (seat, heard) => {
        const playerID = String(seat);
        const joined = await post(`${matchID}/join`, { playerID, playerName: `Player ${seat}` });
        const credentials = joined.playerCredentials;
        const socket = io(`${url}/fish`, { transports: ["websocket"], forceNew: true });
        let bytes = 0;
        socket.io.engine.on("packet", ({ data = "" }) => (bytes = data.length));
        socket.emit("sync", matchID, playerID, credentials, SEATS.length);
        let state = await new Promise<PeerState>((resolve) =>
          socket.once("sync", (_id: string, sync: { state: PeerState }) => resolve(sync.state)),
        );
        socket.on("update", (_id: string, next: PeerState) => {
          state = next;
          heard(bytes);
        });
        return {
          view: () => state.G.view,
          send(move) {
            const payload = { type: "play", args: [move], playerID, credentials };
            socket.emit(
              "update",
              { type: "MAKE_MOVE", payload },
              state._stateID,
              matchID,
              playerID,
            );
          },
          close: () => socket.close(),
        };
      });
    },
  };
}
