import type { Viewer } from "./game.ts";
import type { Scene, SeatInfo } from "./protocol/snapshot.ts";

export type Person = Extract<SeatInfo, { kind: "person" }>;

export function personAt(scene: Scene, seat: Viewer): Person | undefined {
  const info = seat === null ? undefined : scene.seats[seat];
  return info?.kind === "person" ? info : undefined;
}

/** Whether the game waits for the person in this seat, and not for a bot. */
export function awaitsPerson(scene: Scene, seat: Viewer): boolean {
  return (
    !scene.paused &&
    seat !== null &&
    scene.waitingOn.includes(seat) &&
    personAt(scene, seat)?.presence === "here"
  );
}

export function isAwaited(scene: Scene): boolean {
  return awaitsPerson(scene, scene.you);
}
