import type { Seat } from "../../../shared/game.ts";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import { listed } from "../../../shared/voice.ts";
import { voiceOf } from "./visit.ts";
import { isolated } from "../../ui/isolated.ts";

export function freeSeats(scene: Scene): Seat[] {
  return scene.seats.flatMap((info, seat) => (info.kind === "free" ? [seat] : []));
}

/** The seats of a rematch whose players have not answered. */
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
  return scene.host === null ? "A friend" : voiceOf(scene).names[scene.host];
}

/** What the lobby is waiting for, and what happens then. */
export function progress(scene: Scene): string {
  const [hosting, host] = [isHosting(scene), hostName(scene)];
  if (isFull(scene))
    return `Every seat is taken. ${hosting ? "Start when you like." : `${host} will start the game.`}`;
  const free = freeSeats(scene).length;
  const { names } = voiceOf(scene);
  const invited = invitedSeats(scene).map((seat) => (seat === scene.you ? "you" : names[seat]));
  return [
    scene.declined.length > 0 && `${listed(scene.declined.map(isolated))} declined.`,
    invited.length > 0 && `Waiting for ${listed(invited)} to accept.`,
    free > 0 && (free === 1 ? "One seat is free." : `${free} seats are free.`),
    scene.autoStart
      ? "The game starts when the table is full."
      : `${hosting ? "You start" : `${host} starts`} the game once the table is full.`,
  ]
    .filter(Boolean)
    .join(" ");
}
