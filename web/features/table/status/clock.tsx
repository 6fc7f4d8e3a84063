import { createEffect, createMemo, createSignal, type Element, Show } from "solid-js";
import type { Seat } from "../../../../shared/game.ts";
import type { Scene } from "../../../../shared/protocol/snapshot.ts";
import { isAwaited, personAt } from "../../../../shared/scene.ts";
import { DAY, MINUTE, SECOND } from "../../../../shared/time.ts";
import { person } from "../../../../shared/voice.ts";
import { when } from "../../../ui/when.ts";
import { voiceOf } from "../../visit/visit.ts";
import * as m from "../messages.ts";
import { useClient } from "../../../client/index.ts";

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
  return m.timeLeft({
    minutes: Math.floor(seconds / 60),
    seconds: String(seconds % 60).padStart(2, "0"),
  });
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
    if (left <= 0) return m.timeIsUp();
    if (left <= COUNTDOWN) return countdown(left);
    const seat = running?.seat ?? props.scene.waitingOn[0];
    const holiday = personAt(props.scene, seat)?.holidayUntil ?? 0;
    if (holiday > now())
      return m.onHoliday({
        ...person(voiceOf(props.scene), seat),
        time: when(holiday, now()),
      });
    return running ? m.until({ time: when(running.deadline, now()) }) : "";
  }

  return (
    <Show when={words()}>
      <span role="timer" aria-live="off">
        {words()}
      </span>
    </Show>
  );
}

/**
 * The server's time, read afresh at the instant that `wakeAt` names, and when anything that it reads
 * changes. Nothing runs in between, or while the page is hidden.
 */
export function createNow(wakeAt: (now: number) => number | null): () => number {
  const client = useClient();
  const [wakings, setWakings] = createSignal(0);
  const reading = createMemo(() => {
    wakings();
    const now = client.now();
    return { now, next: client.visible() ? wakeAt(now) : null };
  });
  createEffect(reading, ({ now, next }) => {
    if (next === null) return undefined;
    // A timer overflows at 25 days, and a holiday can be longer.
    const timer = setTimeout(() => setWakings((count) => count + 1), Math.min(DAY, next - now));
    return () => clearTimeout(timer);
  });
  return () => reading().now;
}
