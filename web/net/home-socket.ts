import { createLastingSocket } from "./lasting-socket.ts";
import { homeSocketAddress } from "./me-api.ts";
import { noteChange, refreshSession } from "./session.ts";
import { onWake } from "./wake.ts";

/** Keeps the player's list of games current. Returns a function that stops this. */
export function followHome(): () => void {
  const socket = createLastingSocket({
    address: homeSocketAddress,
    onLive: () => void refreshSession(),
    onText: (text) => noteChange(JSON.parse(text)),
  });
  socket.check();
  const stopWaking = onWake(socket.check);
  return () => {
    stopWaking();
    socket.close();
  };
}
