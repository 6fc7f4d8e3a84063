import type { Seat } from "../../../shared/game.ts";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import { voiceOf } from "./visit.ts";
import * as m from "./seating.messages.ts";

export function freeSeats(scene: Scene): Seat[] {
  return scene.seats.flatMap((info, seat) => (info.kind === "free" ? [seat] : []));
}

/** The seats that are kept for people who have not answered. */
export function invitedSeats(scene: Scene): Seat[] {
  return scene.seats.flatMap((info, seat) =>
    info.kind === "person" && info.presence === "invited" ? [seat] : [],
  );
}

export function isInvited(scene: Scene): boolean {
  return scene.you !== null && invitedSeats(scene).includes(scene.you);
}

export function isSeated(scene: Scene): boolean {
  return scene.you !== null && !isInvited(scene);
}

export function isHosting(scene: Scene): boolean {
  return isSeated(scene) && scene.you === scene.host;
}

export function isFull(scene: Scene): boolean {
  return freeSeats(scene).length + invitedSeats(scene).length === 0;
}

export function hostName(scene: Scene): string {
  return scene.host === null ? m.unknownHost() : voiceOf(scene).names[scene.host];
}
