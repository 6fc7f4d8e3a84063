import type { Scene } from "../../../shared/protocol/snapshot.ts";
import { listed, sentences } from "../../../shared/voice.ts";
import { isolated } from "../../../shared/isolated.ts";
import {
  freeSeats,
  hostName,
  invitedSeats,
  isFull,
  isHosting,
  isInvited,
} from "../visit/seating.ts";
import { voiceOf } from "../visit/visit.ts";
import * as m from "./messages.ts";

export function mayJoin(scene: Scene): boolean {
  return scene.you === null && !scene.keptOut && freeSeats(scene).length > 0;
}

/** Whether it is a rematch to which the viewer is invited. A copy that an older release kept has no other kind. */
export function isRematch(scene: Scene): boolean {
  return scene.invitation?.rematch ?? true;
}

export function heading(scene: Scene, title: string): string {
  const game = scene.name ? m.namedTable({ name: isolated(scene.name), game: title }) : title;
  const host = hostName(scene);
  if (scene.removed) return m.removedTitle();
  if (isInvited(scene)) {
    const from = voiceOf(scene).names[scene.invitation?.from ?? -1] ?? host;
    return (isRematch(scene) ? m.invitesToRematch : m.invites)({ host: from, game });
  }
  return mayJoin(scene) ? m.invites({ host, game }) : game;
}

/** What the lobby is waiting for, and what happens then. */
export function progress(scene: Scene): string {
  const [hosting, host] = [isHosting(scene), hostName(scene)];
  if (scene.removed) return mayJoin(scene) ? m.removedMayRejoin() : m.removed();
  if (scene.ready) return m.fullCheck();
  if (isFull(scene)) return hosting ? m.fullYouStart() : m.fullHostStarts({ host });
  const declined = scene.declined.map(isolated);
  const free = freeSeats(scene).length;
  const byHand = hosting ? m.youStartWhenFull() : m.hostStartsWhenFull({ host });
  return sentences(
    declined.length > 0 && m.declined({ count: declined.length, names: listed(declined) }),
    unanswered(scene),
    free > 0 && m.seatsFree({ count: free }),
    scene.readyCheck ? m.startsWhenReady() : scene.autoStart ? m.startsWhenFull() : byHand,
  );
}

function unanswered(scene: Scene): string | null {
  const { names } = voiceOf(scene);
  const seats = invitedSeats(scene);
  if (seats.length === 0) return null;
  const all = listed(seats.map((seat) => (seat === scene.you ? m.youInList() : names[seat])));
  if (!isInvited(scene)) return m.waitingFor({ names: all });
  return seats.length === 1 ? m.waitingForYou() : m.waitingForYouAmong({ names: all });
}
