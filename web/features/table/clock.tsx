import { createMemo, type Element, Show } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import { MINUTE, SECOND } from "../../../shared/time.ts";
import { does } from "../../../shared/voice.ts";
import { when } from "../../ui/when.ts";
import { createNow } from "./now.ts";
import { isAwaited, personAt, voiceOf } from "../visit/visit.ts";

const COUNTDOWN = 10 * MINUTE;

/** The viewer's own deadline if they are awaited, and otherwise the last that the table waits for. */
function runningClock(scene: Scene): { seat: Seat; deadline: number } | undefined {
  return scene.waitingOn
    .flatMap((seat, index) => {
      const deadline = scene.deadlines[index];
      return deadline && (seat === scene.you || !isAwaited(scene)) ? [{ seat, deadline }] : [];
    })
    .toSorted((a, b) => a.deadline - b.deadline)
    .at(-1);
}

function countdown(left: number): string {
  const seconds = Math.ceil(left / SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} left`;
}

/** Until when the table waits: a time of day, and a countdown for the last minutes. */
export function Clock(props: { readonly scene: Scene }): Element {
  const clock = createMemo(() => runningClock(props.scene));
  const now = createNow((time) => {
    const left = (clock()?.deadline ?? time) - time;
    if (left <= 0) return null;
    return time + (left > COUNTDOWN ? left - COUNTDOWN : left % SECOND || SECOND);
  });

  function words(): string {
    const running = clock();
    const left = (running?.deadline ?? Infinity) - now();
    if (left <= 0) return "Time is up";
    if (left <= COUNTDOWN) return countdown(left);
    const seat = running?.seat ?? props.scene.waitingOn[0];
    const holiday = personAt(props.scene, seat)?.holidayUntil ?? 0;
    if (holiday > now())
      return `${does(voiceOf(props.scene), seat, "are", "is")} on holiday until ${when(holiday, now())}`;
    return running ? `Until ${when(running.deadline, now())}` : "";
  }

  return (
    <Show when={words()}>
      <span role="timer" aria-live="off">
        {words()}
      </span>
    </Show>
  );
}
