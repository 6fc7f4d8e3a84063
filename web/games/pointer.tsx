import "./pointer.css";
import { createEffect, createSignal, type Element, Show } from "solid-js";
import { nameOf, nextTarget, type Tap, type Target } from "./taps.ts";
import * as m from "./pointer.messages.ts";

const HAND =
  "M13 5a4 4 0 0 1 8 0v10c2-2 6-1 7 2 2-2 6 0 6 3 3-1 6 1 6 4v8c0 8-5 13-12 13h-4c-5 0-8-2-11-6L4 27c-2-4 3-7 6-4l3 3Z";
/** The room, in pixels, that the hand needs under a control. With less, it points from above. */
const REACH = 34;

interface PointerProps {
  readonly taps: readonly Tap[];
  /** A selector for the part of the page that has the controls. */
  readonly within: string;
}

/** A ring round the next thing to tap, and a hand that points at it. */
export function Pointer(props: PointerProps): Element {
  const [target, setTarget] = createSignal<Target | null>(null, {
    equals: (a, b) => a?.control === b?.control,
  });
  const ring = (
    <div class="pointer" aria-hidden="true">
      <svg viewBox="0 -1 44 48">
        <path d={HAND} />
      </svg>
      <Show when={target()?.note}>{(note) => <span>{note()}</span>}</Show>
    </div>
  ) as HTMLElement;

  // Controls move as sheets rise and panels unfold, which no one event reports.
  createEffect(
    () => ({ taps: props.taps, within: props.within }),
    ({ taps, within }) => {
      let frame = requestAnimationFrame(function follow() {
        const root = document.querySelector(within);
        const found = root && nextTarget(taps, root);
        setTarget(found);
        if (found) surround(ring, found.control);
        if (taps.length > 0) frame = requestAnimationFrame(follow);
      });
      return () => cancelAnimationFrame(frame);
    },
  );

  // Only what is inside a modal sheet can lie above it, in browsers that have no popovers.
  createEffect(target, (found) => {
    if (!found) return undefined;
    found.control.toggleAttribute("data-pointed", true);
    found.control.scrollIntoView({ block: "nearest" });
    (found.control.closest("dialog") ?? document.body).append(ring);
    return () => {
      found.control.removeAttribute("data-pointed");
      ring.remove();
    };
  });

  return (
    <p class="visually-hidden" aria-live="polite">
      <Show when={target()}>
        {(found) => <>{m.nowChoose({ control: nameOf(found().control) })}</>}
      </Show>
    </p>
  );
}

function surround(ring: HTMLElement, control: HTMLElement): void {
  const { left, top, width, height, bottom } = control.getBoundingClientRect();
  for (const [side, pixels] of Object.entries({ left, top, width, height })) {
    ring.style.setProperty(side, `${pixels}px`);
  }
  ring.classList.toggle("from-above", bottom + REACH > innerHeight);
}
