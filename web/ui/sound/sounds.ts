import { createEffect, createMemo } from "solid-js";
import type { GameTypes, Viewer } from "../../../shared/game.ts";
import type { Entry, Scene } from "../../../shared/protocol/snapshot.ts";
import { createDeviceSwitch } from "../device-switch.ts";
import type { Sound } from "./tunes.ts";

export const sounds = createDeviceSwitch("sounds", true);

/** Turning sounds on plays one, which shows how loud they are. */
export function switchSounds(on: boolean): void {
  sounds.set(on);
  if (on) play(["turn"]);
}

function play(sequence: readonly Sound[]): void {
  // Browsers keep a page silent until it has been touched, so there is nothing to load before that.
  if (navigator.userActivation?.hasBeenActive === false) return;
  import("./synth.ts")
    .then((synth) => synth.play(sequence))
    // A game needs no sound: without the synthesiser or a speaker, it goes on in silence.
    .catch(() => {});
}

/** How far, in milliseconds, this device's clock may run ahead of the one that dates the moves. */
const CLOCK_SLACK = 5000;

let visibleSince = Date.now();
document.addEventListener("visibilitychange", () => (visibleSince = Date.now()));

/**
 * Sounds each move that is made while the board is in sight, with a chime if it brings the viewer
 * their turn. Moves that are caught up on, replayed or reviewed are older, and stay silent.
 */
export function soundMoves<T extends GameTypes>(
  board: { readonly scene: Scene<T>; readonly log: readonly Entry<T>[] },
  soundOf: (event: T["event"], you: Viewer) => Sound,
): void {
  const shownAt = Date.now();
  let heard = -1;
  const latest = createMemo(() => board.log.at(-1), { equals: (a, b) => a?.n === b?.n });
  const cue = createMemo(() => {
    const entry = latest();
    if (!entry) return null;
    const { you, waitingOn } = board.scene;
    const called = you !== null && entry.seat !== you && waitingOn.includes(you);
    const sound = soundOf(entry.event, you);
    const sequence: Sound[] = called ? [sound, "turn"] : [sound];
    return { n: entry.n, at: entry.at, sequence, wanted: sounds.on() };
  });
  let arriving = true;
  createEffect(cue, (move) => {
    const news = !arriving && move !== null && move.n > heard;
    arriving = false;
    heard = Math.max(heard, move?.n ?? -1);
    if (!news || !move.wanted || document.hidden) return;
    if (move.at >= Math.max(shownAt, visibleSince) - CLOCK_SLACK) play(move.sequence);
  });
}
