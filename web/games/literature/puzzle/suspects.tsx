import { teamColour } from "../../../ui/seat-mark.tsx";
import "./suspects.css";
import { createSignal, type Element, For } from "solid-js";
import type { AvatarCode } from "../../../../shared/avatars.ts";
import type { Seat } from "../../../../shared/game.ts";
import type { Card } from "../../../../shared/games/literature/cards.ts";
import { puzzleVoice } from "../../../../shared/games/literature/puzzles/words.ts";
import { teamOf } from "../../../../shared/games/literature/teams.ts";
import { cardName } from "../../../../shared/games/literature/words.ts";
import { Avatar } from "../../../ui/avatar.tsx";
import * as m from "./messages.ts";

const OTHERS: readonly { readonly seat: Seat; readonly avatar: AvatarCode }[] = [
  { seat: 1, avatar: "puffer" },
  { seat: 2, avatar: "seahorse" },
  { seat: 3, avatar: "ray" },
  { seat: 4, avatar: "crab" },
  { seat: 5, avatar: "whale" },
];

interface SuspectsProps {
  readonly card: Card;
  readonly note: string;
  onAnswer(seat: Seat): void;
}

/** The other five players, one of whom is picked and then confirmed as the card's holder. */
export function Suspects(props: SuspectsProps): Element {
  const [picked, setPicked] = createSignal<Seat | null>(null);
  const { names } = puzzleVoice();

  function claim(): string {
    const seat = picked();
    return seat === null
      ? m.choose()
      : m.confirm({ name: names[seat], card: cardName(props.card) });
  }
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const seat = picked();
    if (seat !== null) props.onAnswer(seat);
  }

  return (
    <form class="panel lit-suspects" onSubmit={submit}>
      <fieldset>
        <legend>{m.holder()}</legend>
        <For each={OTHERS}>
          {(other) => (
            <label style={{ "--team": teamColour(teamOf(other.seat)) }}>
              <input
                type="radio"
                class="covering-radio"
                name="holder"
                onChange={() => setPicked(other.seat)}
              />
              <span>
                <Avatar seat={other} />
              </span>
              {names[other.seat]}
            </label>
          )}
        </For>
      </fieldset>
      <div>
        <button type="submit" class="button accent wide" disabled={picked() === null}>
          {claim()}
        </button>
        <p class="hint">{props.note}</p>
      </div>
    </form>
  );
}
