import "./result.css";
import { createSignal, type Element, For, Show } from "solid-js";
import { teamOf } from "../../../shared/game.ts";
import { navigate } from "../../ui/navigation.ts";
import { Icon } from "../../ui/icon.tsx";
import { SeatMark } from "../../ui/seat-mark.tsx";
import { toast } from "../../ui/toast.tsx";
import { describeEnd, rankedSides } from "../visit/ranking.ts";
import type { Visit } from "../visit/visit.ts";
import * as m from "./result.messages.ts";
import { DealCheck } from "../proof/deal-check.tsx";
import { type Api, recordAddress, useClient } from "../../client/index.ts";
import type { Scene, Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Result } from "../../../shared/refusal.ts";
import { saveWitness, entropyFor } from "../proof/evidence.ts";

/** The final scores, and what to do next. A team is listed once, by its first seat. */
export default function GameResult(props: Pick<Visit, "ui" | "scene">): Element {
  const { api } = useClient();
  const [busy, setBusy] = createSignal(false);

  async function rematch(): Promise<void> {
    setBusy(true);
    const result = await enterRematch(api, props.scene);
    setBusy(false);
    if (result.ok) navigate(`/g/${result.value.id}`);
    else toast(result.message);
  }

  return (
    <section class="game-result" aria-label={m.result()}>
      <ol class="bare-list">
        <For each={rankedSides(props.ui.rulebook, props.scene)} keyed={false}>
          {(side) => (
            <li class={{ winner: side().won }}>
              <Show when={side().won}>
                <svg class="glyph" viewBox="0 0 24 24" role="img" aria-label={m.winner()}>
                  <path d="M5 18 3 7l5.5 4L12 5l3.5 6L21 7l-2 11Z" fill="currentColor" />
                </svg>
              </Show>
              <SeatMark seat={side().seat} team={teamOf(props.ui.rulebook, side().seat)} />
              <bdi>{side().name}</bdi>
              <strong>{props.scene.scores[side().seat]}</strong>
              <Show when={side().resigned}>
                <small class="hint">{m.resigned()}</small>
              </Show>
            </li>
          )}
        </For>
      </ol>
      <div class="button-row">
        <Show
          when={props.scene.you !== null}
          fallback={
            <a class="button primary" href={`/new/${props.scene.game}?table=${props.scene.id}`}>
              {m.play()}
            </a>
          }
        >
          <Show
            when={props.scene.rematchStatus !== "begun"}
            fallback={
              <a class="button primary" href={`/g/${props.scene.rematch}`}>
                {m.goToRematch()}
              </a>
            }
          >
            <button type="button" class="button primary" disabled={busy()} onClick={rematch}>
              {props.scene.rematchStatus === "open" ? m.joinRematch() : m.rematch()}
            </button>
          </Show>
        </Show>
        <a class="button" href={`/review/${props.scene.id}`}>
          {m.review()}
        </a>
        <a
          class="button icon"
          href={recordAddress(props.scene.id)}
          download={`${props.scene.game}.json`}
          aria-label={m.saveRecord()}
          title={m.saveRecord()}
        >
          <Icon name="save" />
        </a>
      </div>
      <DealCheck table={props.scene.id} />
    </section>
  );
}

/**
 * Opens a finished game's rematch, or joins the one that is open. Joining may start it, so this
 * browser's share of the deal goes along, after the seed's hash has been seen.
 */
async function enterRematch(api: Api, { id, rematch }: Scene): Promise<Result<Snapshot>> {
  const lobby = rematch === null ? null : await api.getTable(rematch);
  if (!lobby?.ok || lobby.value.status !== "open") return api.postAction(id, "rematch", {});
  saveWitness(lobby.value, []);
  return api.postAction(lobby.value.id, "join", { entropy: entropyFor(lobby.value.id) });
}

export function Ending(props: { readonly visit: Visit }): Element {
  return <span>{describeEnd(props.visit.ui.rulebook, props.visit.scene)}</span>;
}
