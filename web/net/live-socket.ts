import { patched } from "../../shared/protocol/patch.ts";
import type { Entry, Scene } from "../../shared/protocol/snapshot.ts";
import type { ClientMessage, ServerMessage } from "../../shared/protocol/socket.ts";
import { refuse, type Refusal } from "../../shared/refusal.ts";
import { createLastingSocket, type LastingSocket } from "./lasting-socket.ts";
import { createReceipts } from "./receipts.ts";

export interface SocketListener {
  address(): string;
  onScene(scene: Scene, log: Entry[], saved?: string): void;
  onRefused(id: string | null, refusal: Refusal): void;
  onLive(live: boolean): void;
  onGone(): void;
  onSignedOut(): void;
}

export interface LiveSocket extends Omit<LastingSocket, "send"> {
  /** Says whether the message left; that is no promise that it arrived. */
  send(message: ClientMessage): boolean;
  /** Notes that the player has seen this revision, so that they are not notified of it. */
  acknowledge(rev: number): void;
}

/** A table's socket, which turns patches back into scenes and reconnects until it is closed. */
export function createLiveSocket(listener: SocketListener): LiveSocket {
  let scene: Scene | null = null;
  const receipts = createReceipts((rev) => send({ type: "seen", rev }));

  function send(message: ClientMessage): boolean {
    return socket.send(JSON.stringify(message));
  }

  function onText(text: string): void {
    const message: ServerMessage = JSON.parse(text);
    if (message.type === "snapshot") {
      scene = message.scene;
      receipts.asked(scene.rev);
      listener.onScene(scene, message.log);
    } else if (message.type === "update" && scene) {
      scene = patched(scene, message.patch);
      if (message.notice) receipts.asked(scene.rev);
      listener.onScene(scene, message.log, message.saved);
    } else if (message.type === "refused") {
      listener.onRefused(message.id, refuse(message.error.code, message.error.message));
    }
  }

  const socket = createLastingSocket({ ...listener, greeted: true, onText });
  return { ...socket, send, acknowledge: receipts.shown };
}
