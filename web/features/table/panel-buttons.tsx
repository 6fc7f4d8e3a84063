import { type Element, Show } from "solid-js";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import { Icon } from "../../ui/icon.tsx";
import { isPlaying } from "../visit/visit.ts";

export type Panel = "plan" | "more";

export interface PanelButtonsProps {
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
          aria-label={props.scene.plan ? "Plan: one is set" : "Plan"}
          onClick={() => props.onOpen("plan")}
        >
          <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M6 21V4h12l-3 4.5 3 4.5H6" />
          </svg>
          Plan
          <Show when={props.scene.plan}>
            <span class="status-count cool">✓</span>
          </Show>
        </button>
      </Show>
      <button
        type="button"
        class="button quiet table-tool"
        aria-label={props.unread ? `More: ${props.unread} unread in the chat` : "More"}
        onClick={() => props.onOpen("more")}
      >
        <Icon name="log" />
        More
        <Show when={props.unread}>
          <span class="status-count cool">{props.unread}</span>
        </Show>
      </button>
    </>
  );
}
