import { createEffect, createSignal, onSettled } from "solid-js";
import type { Viewer } from "../../../shared/game.ts";
import type { Timeline } from "./timeline.ts";

const PLAY_MS = 1400;
/** Safari throws if the address changes too often, as it would while scrubbing. */
const ADDRESS_MS = 250;
const OWNS_KEYS = "input, select, textarea, dialog, .retry";

/** Where a review stands, and whose eyes it looks through. */
export interface Cursor {
  /** How many moves have been made. */
  at(): number;
  readonly last: number;
  /** In a game whose secrets are out, `null` opens every hand. */
  viewer(): Viewer;
  playing(): boolean;
  /** The path and query that lead back here. */
  link(): string;
  go(moves: number): void;
  togglePlay(): void;
  lookAs(viewer: Viewer): void;
}

function numberInAddress(name: string): number | null {
  const text = new URLSearchParams(location.search).get(name) ?? "";
  return /^\d+$/.test(text) ? Number(text) : null;
}

export function createCursor({ table, scene, replay }: Timeline): Cursor {
  const last = scene.moveCount;
  const path = table === null ? "/review" : `/review/${table}`;
  const within = (moves: number): number => Math.max(0, Math.min(last, moves));
  const seat = numberInAddress("seat");
  const linkedSeat = seat !== null && seat < scene.seats.length ? seat : null;
  const [at, setAt] = createSignal(within(numberInAddress("move") ?? (replay ? 0 : last)));
  const [viewer, lookAs] = createSignal<Viewer>(replay ? linkedSeat : scene.you);
  const [started, setStarted] = createSignal(false);
  const playing = (): boolean => started() && at() < last;
  const link = (): string =>
    `${path}?move=${at()}${replay && viewer() !== null ? `&seat=${viewer()}` : ""}`;

  function go(moves: number): void {
    setStarted(false);
    setAt(within(moves));
  }

  function togglePlay(): void {
    if (!playing()) setAt(at() < last ? at() + 1 : 0);
    setStarted(!playing());
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!(target instanceof Element) || target.closest(OWNS_KEYS)) return;
    const to = { ArrowLeft: at() - 1, ArrowRight: at() + 1, Home: 0, End: last }[key];
    if (to !== undefined) go(to);
    else if (key === " " && !target.closest("button, a, summary")) togglePlay();
    else return;
    event.preventDefault();
  }

  function writeAddress(): void {
    if (location.pathname.replace(/\/$/, "") === path)
      history.replaceState(history.state, "", link());
  }

  onSettled(() => {
    const listening = new AbortController();
    addEventListener("keydown", onKeyDown, listening);
    // Going back from a sheet returns to the address as it was when the sheet opened.
    addEventListener("popstate", writeAddress, listening);
    return () => listening.abort();
  });
  createEffect(
    () => (playing() ? at() + 1 : null),
    (next) => {
      if (next === null) return undefined;
      const timer = setTimeout(() => setAt(next), PLAY_MS);
      return () => clearTimeout(timer);
    },
  );
  createEffect(link, () => {
    const timer = setTimeout(writeAddress, ADDRESS_MS);
    return () => clearTimeout(timer);
  });

  return { at, last, viewer, playing, link, go, togglePlay, lookAs };
}
