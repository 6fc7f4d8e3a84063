import { createLastingSocket } from "./lasting-socket.ts";
import { homeSocketAddress } from "./me-api.ts";
import { noteChange, refreshSession } from "./session.ts";
import { onWake } from "./wake.ts";

/** Keeps the player's list of games current. Returns a function that stops this. */
export function followHome(): () => void {
  const socket = createLastingSocket({
    greeted: false,
    address: homeSocketAddress,
    onLive: (live) => live && void refreshSession(),
    onGone: () => void refreshSession(),
    onSignedOut: () => void refreshSession(),
    onText: (text) => noteChange(JSON.parse(text)),
  });
  socket.connect();
  const stopWaking = onWake(socket.check);
  return () => {
    stopWaking();
    socket.close();
  };
}
