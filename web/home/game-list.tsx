import "./game-list.css";
import { createMemo, createSignal, type Element, For, Show } from "solid-js";
import type { GameSummary } from "../../shared/protocol/snapshot.ts";
import { listed } from "../../shared/voice.ts";
import type { GameUi } from "../games/game-ui.ts";
import { timeAgo } from "./time-ago.ts";

interface ListProps {
  readonly games: readonly GameSummary[];
  readonly uis: readonly GameUi[];
}

const FINISHED_SHOWN = 4;

const byUrgency = (a: GameSummary, b: GameSummary): number =>
  (a.deadline ?? Infinity) - (b.deadline ?? Infinity) || a.updatedAt - b.updatedAt;

/** A player's games: those that need a move, the most urgent first, then the rest. */
export function GameList(props: ListProps): Element {
  const [showAll, setShowAll] = createSignal(false);
  const newestFirst = createMemo(() => props.games.toSorted((a, b) => b.updatedAt - a.updatedAt));
  const finished = createMemo(() => newestFirst().filter((game) => game.status === "over"));
  return (
    <>
      <Group
        title="Your move"
        uis={props.uis}
        games={props.games.filter((game) => game.yourMove).toSorted(byUrgency)}
      />
      <Group
        title="Waiting"
        uis={props.uis}
        games={newestFirst().filter((game) => !game.yourMove && game.status !== "over")}
      />
      <Group
        title="Finished"
        uis={props.uis}
        games={showAll() ? finished() : finished().slice(0, FINISHED_SHOWN)}
      />
      <Show when={!showAll() && finished().length > FINISHED_SHOWN}>
        <button type="button" class="button quiet" onClick={() => setShowAll(true)}>
          Show all {finished().length} finished games
        </button>
      </Show>
    </>
  );
}

function Group(props: ListProps & { readonly title: string }): Element {
  return (
    <Show when={props.games.length > 0}>
      <section class="game-group" aria-label={props.title}>
        <h2>{props.title}</h2>
        <ul class="bare-list">
          <For each={props.games} keyed={(game) => game.id}>
            {(game) => (
              <Row game={game()} ui={props.uis.find((ui) => ui.rulebook.id === game().game)} />
            )}
          </For>
        </ul>
      </section>
    </Show>
  );
}

function Row(props: { readonly game: GameSummary; readonly ui: GameUi | undefined }): Element {
  return (
    <li>
      <a class={["game-row", { yours: props.game.yourMove }]} href={`/g/${props.game.id}`}>
        <div class="game-picture">
          <Show when={props.ui} keyed>
            {(ui) => <ui.Picture />}
          </Show>
        </div>
        <div class="game-row-words">
          <strong>{props.ui?.rulebook.title ?? "A game"}</strong>
          <span>
            {props.game.others.length > 0
              ? `with ${listed(props.game.others)}`
              : "Nobody has joined yet"}
          </span>
          <span class="hint">
            {standing(props.game, props.ui)} · {timeAgo(props.game.updatedAt, Date.now())}
          </span>
        </div>
        <Show when={props.game.yourMove}>
          <span class="game-row-play">Play</span>
        </Show>
      </a>
    </li>
  );
}

function standing(game: GameSummary, ui: GameUi | undefined): string {
  if (game.outcome === "drawn") return "A draw";
  if (game.outcome) return `${ui?.rulebook.teams.length ? "Your team" : "You"} ${game.outcome}`;
  if (game.status === "over") return "Over";
  if (game.status === "playing") return game.yourMove ? "Your move" : "Their move";
  if (game.freeSeats === 0) return "Ready to start";
  return game.freeSeats === 1 ? "One seat free" : `${game.freeSeats} seats free`;
}
