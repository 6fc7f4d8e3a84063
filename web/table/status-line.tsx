import "./status-line.css";
import { type Element, Match, Show, Switch } from "solid-js";
import { gamesAwaiting } from "../net/session.ts";
import { Icon } from "../ui/icon.tsx";
import { headline } from "./headline.ts";
import { isAwaited, type Sitting } from "./sitting.ts";

/** The one line that says who is awaited and for what, with the page's buttons at its end. */
export function StatusLine(props: {
  readonly sitting: Sitting;
  readonly children: Element;
}): Element {
  const phase = (): string => props.sitting.connection.delivery().phase;
  const lost = (): boolean => props.sitting.connection.link() === "lost";
  const yours = (): boolean => isAwaited(props.sitting.scene) && phase() !== "pending";
  const elsewhere = (): number =>
    gamesAwaiting().filter((id) => id !== props.sitting.scene.id).length;

  return (
    <header class={["status-line", { yours: yours() }]}>
      <a
        class="button quiet icon"
        href="/"
        aria-label={elsewhere() ? `Your games: ${elsewhere()} more to move in` : "Your games"}
      >
        <Icon name="back" />
        <Show when={elsewhere()}>
          <span class="status-count">{elsewhere()}</span>
        </Show>
      </a>
      <div class="status-words" role="status">
        <p class="status-headline">
          {phase() === "pending"
            ? "Sending your move…"
            : headline(props.sitting.ui.rulebook, props.sitting.scene)}
        </p>
        <p class="status-note">
          <Switch>
            <Match when={lost() && phase() === "pending"}>
              No connection. It will go when you are back.
            </Match>
            <Match when={lost()}>No connection. Trying again…</Match>
            <Match
              when={phase() === "saved" && !yours() && props.sitting.scene.status === "playing"}
            >
              <Icon name="check" /> Your move is saved
            </Match>
            <Match when={props.sitting.scene.you === null}>You are watching</Match>
          </Switch>
        </p>
      </div>
      {props.children}
    </header>
  );
}
