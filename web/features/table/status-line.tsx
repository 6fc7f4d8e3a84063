import "./status-line.css";
import { createMemo, type Element, lazy, Loading, Show } from "solid-js";
import { SoundButton } from "../../ui/sound/sound-button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { when } from "../../ui/when.ts";
import { Clock } from "./status/clock.tsx";
import { type Headline, headline } from "./status/headline.ts";
import { awaitingElsewhere } from "./tools.tsx";
import { isPlaying, owesMove, type Visit } from "../visit/visit.ts";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import * as m from "./messages.ts";
import { useClient } from "../../client/index.ts";

const Bank = lazy(() => import("./status/bank.tsx"));
const Ending = lazy(async () => ({ default: (await import("./result.tsx")).Ending }));

/** The one line that says who is awaited and for what, with the page's buttons at its end. */
export function StatusLine(props: { readonly visit: Visit; readonly children: Element }): Element {
  const client = useClient();
  const phase = (): string => props.visit.connection.delivery().phase;
  const lost = (): boolean =>
    props.visit.connection.link() === "lost" || client.resumesAt() !== null;
  const yours = (): boolean => owesMove(props.visit);
  const outage = (): string => {
    const resumesAt = client.resumesAt();
    if (resumesAt) return m.resumes({ time: when(resumesAt) });
    if (phase() === "pending") return m.willGoOnline();
    const at = props.visit.connection.lastSeenAt();
    return at === null ? m.reconnecting() : m.lastSeen({ time: when(at) });
  };
  const heading = createMemo((): Headline =>
    phase() === "pending"
      ? { words: lost() ? m.moveWaiting() : m.sending() }
      : headline(props.visit.ui.rulebook, props.visit.scene),
  );
  const elsewhere = (): number => awaitingElsewhere(client, props.visit.scene).length;
  /** A club's table leads back to its club, unless other games are waiting at home. */
  function back(): { href: string; label: string } {
    const { club } = props.visit.scene;
    if (elsewhere()) return { href: "/", label: m.yourGamesWaiting({ count: elsewhere() }) };
    if (club) return { href: `/c/${club.id}`, label: m.backToClub({ club: club.name }) };
    return { href: "/", label: m.yourGames() };
  }

  return (
    <header class={["status-line", { yours: yours() }]}>
      <a class="button quiet icon" href={back().href}>
        <Icon name="back" />
        <span class="visually-hidden">{back().label}</span>
        <Show when={elsewhere()}>
          <span class="status-count" aria-hidden="true">
            {elsewhere()}
          </span>
        </Show>
      </a>
      <div class="status-words" role="status">
        <p class="status-headline">
          <span class={{ "status-in-full": heading().brief !== undefined }}>{heading().words}</span>
          <Show when={props.visit.scene.status === "over"}>
            <Loading>
              <Ending visit={props.visit} />
            </Loading>
          </Show>
          <Show when={heading().brief}>
            <span class="status-in-brief" aria-hidden="true">
              {heading().brief}
            </span>
          </Show>
        </p>
        <p class="status-note">
          <Show when={props.visit.scene.you === null}>
            <span>{m.watching()}</span>
          </Show>
          <Show when={!lost()} fallback={<span>{outage()}</span>}>
            <Show when={phase() === "saved" && !yours() && props.visit.scene.status === "playing"}>
              <span>
                <Icon name="check" /> {m.moveSaved()}
              </span>
            </Show>
            <Show when={phase() === "refused"}>
              <span>{m.moveNotPlayed()}</span>
            </Show>
            <Show when={phase() !== "pending"}>
              <Clock scene={props.visit.scene} />
              <Loading>{props.visit.scene.banks && <Bank scene={props.visit.scene} />}</Loading>
            </Show>
          </Show>
        </p>
      </div>
      <SoundButton />
      {props.children}
    </header>
  );
}

export type Panel = "plan" | "log" | "chat";

interface PanelButtonsProps {
  readonly scene: Scene;
  readonly unread: number;
  onOpen(panel: Panel): void;
}

/** On a phone, the ways to what a desktop shows beside the board. */
export function PanelButtons(props: PanelButtonsProps): Element {
  return (
    <>
      <Show when={isPlaying(props.scene)}>
        <button
          type="button"
          class="button quiet table-tool"
          aria-label={
            props.scene.planPlays ? m.planPlays() : props.scene.plan ? m.planWaits() : m.plan()
          }
          onClick={() => props.onOpen("plan")}
        >
          <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M6 21V4h12l-3 4.5 3 4.5H6" />
          </svg>
          {m.plan()}
          <Show when={props.scene.plan}>
            <span class={["status-count cool", { hollow: !props.scene.planPlays }]}>
              {props.scene.planPlays ? "✓" : "…"}
            </span>
          </Show>
        </button>
      </Show>
      <button
        type="button"
        class="button quiet table-tool"
        aria-label={props.unread ? m.chatUnread({ count: props.unread }) : m.more()}
        onClick={() => props.onOpen(props.unread ? "chat" : "log")}
      >
        <Icon name="log" />
        {props.unread ? m.chat() : m.more()}{" "}
        <Show when={props.unread}>
          <span class="status-count cool">{props.unread}</span>
        </Show>
      </button>
    </>
  );
}
