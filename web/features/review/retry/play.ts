import { createEffect, createSignal, onCleanup } from "solid-js";
import type { Engine } from "../../../../shared/game.ts";
import type { SeatMove, SoloPosition } from "../../../../shared/play-on.ts";
import { toast } from "../../../ui/toast.tsx";
import type { Question } from "./bot-worker.ts";

/** Long enough to follow each move. */
const BOT_MS = 1200;

interface SoloPlay {
  position(): SoloPosition;
  /** The bots hold still until the player moves or lets them go, so the moment cannot slip by. */
  phase(): "held" | "playing" | "failed";
  play(move: SeatMove): void;
  release(): void;
}

/** Plays on from a position, with the bots thinking off the page's thread. */
export function createSoloPlay(game: Engine, start: SoloPosition): SoloPlay {
  const [position, setPosition] = createSignal(start);
  const [phase, setPhase] = createSignal<ReturnType<SoloPlay["phase"]>>("held");
  const worker = new Worker(new URL("./bot-worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    setPhase("failed");
  });
  onCleanup(() => worker.terminate());

  const release = (): void => void setPhase((now) => (now === "held" ? "playing" : now));

  function play({ seat, move }: SeatMove): void {
    const before = position();
    const applied = game.apply(before.state, seat, move);
    if (!applied.ok) return toast(applied.message);
    const { state, event } = applied.value;
    setPosition({ ...before, state, log: [...before.log, { n: before.log.length, seat, event }] });
    release();
  }

  createEffect(
    () => (phase() === "playing" ? position() : null),
    (now) => {
      if (!now) return undefined;
      // Each question has its own channel, which closes if the player moves before the answer.
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener("message", ({ data }: MessageEvent<SeatMove | null>) => {
        if (data && position() === now) play(data);
      });
      port1.start();
      const question: Question = { game: game.id, position: now };
      const timer = setTimeout(() => worker.postMessage(question, [port2]), BOT_MS);
      return () => {
        clearTimeout(timer);
        port1.close();
      };
    },
  );
  return { position, phase, play, release };
}
