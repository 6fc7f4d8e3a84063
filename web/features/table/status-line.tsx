import "./status-line.css";
import { createMemo, type Element, Show } from "solid-js";
import { SoundButton } from "../../ui/sound/sound-button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { when } from "../../ui/when.ts";
import { Clock } from "./clock.tsx";
import { type Headline, headline } from "./headline.ts";
import { awaitingElsewhere } from "./next-steps.tsx";
import { owesMove, type Visit } from "../visit/visit.ts";

/** The one line that says who is awaited and for what, with the page's buttons at its end. */
export function StatusLine(props: { readonly visit: Visit; readonly children: Element }): Element {
  const phase = (): string => props.visit.connection.delivery().phase;
  const lost = (): boolean => props.visit.connection.link() === "lost";
  const yours = (): boolean => owesMove(props.visit);
  const outage = (): string => {
    if (phase() === "pending") return "It will go when you are back online.";
    const at = props.visit.connection.lastSeenAt();
    return at === null
      ? "No connection. Trying again…"
      : `No connection. As last seen, ${when(at)}.`;
  };
  const heading = createMemo((): Headline =>
    phase() === "pending"
      ? { words: lost() ? "Your move is waiting" : "Sending your move…" }
      : headline(props.visit.ui.rulebook, props.visit.scene),
  );
  const elsewhere = (): number => awaitingElsewhere(props.visit.scene).length;

  return (
    <header class={["status-line", { yours: yours() }]}>
      <a
        class="button quiet icon"
        href="/"
        aria-label={elsewhere() ? `Your games: ${elsewhere()} more waiting for you` : "Your games"}
      >
        <Icon name="back" />
        <Show when={elsewhere()}>
          <span class="status-count">{elsewhere()}</span>
        </Show>
      </a>
      <div class="status-words" role="status">
        <p class="status-headline">
          <span class="status-preamble">{heading().preamble}</span>
          {heading().words}
        </p>
        <p class="status-note">
          <Show when={props.visit.scene.you === null}>
            <span>You are watching</span>
          </Show>
          <Show when={!lost()} fallback={<span>{outage()}</span>}>
            <Show when={phase() === "saved" && !yours() && props.visit.scene.status === "playing"}>
              <span>
                <Icon name="check" /> Move saved
              </span>
            </Show>
            <Show when={phase() === "refused"}>
              <span>Move not played</span>
            </Show>
            <Show when={phase() !== "pending"}>
              <Clock scene={props.visit.scene} />
            </Show>
          </Show>
        </p>
      </div>
      <SoundButton />
      {props.children}
    </header>
  );
}
