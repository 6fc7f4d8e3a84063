import { once } from "node:events";
import { WebSocket } from "ws";
import type { View } from "../../../shared/games/literature/types.ts";
import { patched } from "../../../shared/protocol/patch.ts";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import type { ClientMessage, ServerMessage } from "../../../shared/protocol/socket.ts";
import { ATTENTION_WAIT } from "../../../shared/table/notifications/outbox.ts";
import { createReceipts } from "../../../web/client/table/receipts.ts";
import { Client } from "../../support/api.ts";
import { matchOn, moveId, SEATS, type Contender } from "../match.ts";

export function signUp(url: string, count: number) {
  return Promise.all(Array.from({ length: count }, (_, n) => Client.signUp(url, `Player ${n}`)));
}

/** Starts a game with these people in seat order, and gives its id. */
export async function seat([host, ...guests]: Client[], game: string) {
  const { id } = await host.create({ game, seats: guests.length + 1 });
  for (const guest of guests) await guest.join(id);
  return id;
}

export function socketTo({ origin, token }: Client, path: string) {
  return new WebSocket(origin + path, { headers: { authorization: `Bearer ${token}` } });
}

export async function hangUp(socket: WebSocket) {
  socket.close();
  await once(socket, "close");
}

/** A visible page's socket: it applies each patch, and acknowledges as the page does. */
export async function connect(
  client: Client,
  id: string,
  since: number,
  heard: (bytes: number) => void,
) {
  const socket = socketTo(client, `/api/games/${id}/live?since=${since}`);
  const send = (message: ClientMessage) => socket.send(JSON.stringify(message));
  const receipts = createReceipts((rev) => {
    send({ type: "seen", rev });
    return true;
  });
  let scene: Scene;
  socket.on("message", (data: Buffer) => {
    const message: ServerMessage = JSON.parse(data.toString());
    if (message.type === "refused") throw new Error(message.error.message);
    scene = message.type === "snapshot" ? message.scene : patched(scene, message.patch);
    if (message.type === "update" && message.log.length > 0) heard(data.length);
    if (message.type === "snapshot" || message.notice) receipts.asked(scene.rev);
    receipts.shown(scene.rev);
  });
  await once(socket, "message");
  return {
    view: () => scene.view as View,
    send: (move: string) => send({ type: "move", id: moveId(), seen: scene.moveCount, move }),
    scene: () => scene,
    close: () => hangUp(socket),
  };
}

export function matchAt(people: Client[], id: string) {
  return matchOn((n, heard) => connect(people[n], id, 0, heard));
}

export function longline(url: string): Contender {
  return {
    name: "Longline",
    settleMs: ATTENTION_WAIT + 1000,
    async newMatch() {
      const people = await signUp(url, SEATS.length);
      return matchAt(people, await seat(people, "literature"));
    },
  };
}
