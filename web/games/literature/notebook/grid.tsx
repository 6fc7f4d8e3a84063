import { createMemo, createSignal, type Element, For, Match, Switch } from "solid-js";
import type { Seat } from "../../../../shared/game.ts";
import type { Card } from "../../../../shared/games/literature/cards.ts";
import { teamOf, teamName } from "../../../../shared/games/literature/teams.ts";
import { percent, seatLabel } from "../../../../shared/games/literature/words.ts";
import { comma } from "../../../../shared/punctuation.messages.ts";
import type { Voice } from "../../../../shared/voice.ts";
import { Icon } from "../../../ui/icon.tsx";
import { SeatMark } from "../../../ui/seat-mark.tsx";
import { CardFace, spokenName } from "../card.tsx";
import * as m from "./messages.ts";

export interface Cell {
  readonly seat: Seat;
  readonly card: Card;
}

/** For each card, each seat's chance of holding it, where the notebook gives one. */
export type Places = ReadonlyMap<Card, readonly (number | undefined)[]>;

interface GridProps {
  readonly label: string;
  readonly cards: readonly Card[];
  /** Without them the cells stay, empty, so that the focus survives other players' moves. */
  readonly places: Places | null;
  /** The cells say only what was seen, so an empty one stays empty. */
  readonly factsOnly: boolean;
  readonly voice: Voice;
  readonly picked: Cell | null;
  onPick(cell: Cell): void;
}

function inWords({ chance, factsOnly }: EntryProps): string {
  if (chance === undefined) return factsOnly ? m.notShown() : m.unknown();
  if (chance === 0) return m.notHeld();
  return chance === 1 ? m.held() : percent(chance);
}

/** One half-suit's cards across, and the players down: the viewer's opponents, then their team. */
export function Grid(props: GridProps): Element {
  const [focus, setFocus] = createSignal({ row: 0, column: 0 });
  let table: HTMLTableElement | undefined;
  const seats = createMemo(() => {
    const { names, you } = props.voice;
    const rank = (seat: Seat): number =>
      seat === you ? 2 : Number(teamOf(seat) === teamOf(you ?? 1));
    return [...names.keys()].toSorted((a, b) => rank(a) - rank(b));
  });

  function step(event: KeyboardEvent): void {
    const { row, column } = focus();
    const target = {
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      Home: [row, 0],
      End: [row, props.cards.length - 1],
    }[event.key];
    if (!target) return;
    event.preventDefault();
    table?.tBodies[0].rows[target[0]]?.querySelectorAll("button")[target[1]]?.focus();
  }

  return (
    <table
      class="lit-grid"
      role="grid"
      aria-label={props.label}
      aria-busy={props.places ? "false" : "true"}
      style={{ "--rows": seats().length }}
      ref={(element) => (table = element)}
      onKeyDown={step}
    >
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{m.player()}</span>
          </th>
          <For each={props.cards}>
            {(card) => (
              <th scope="col">
                <CardFace card={card} />
              </th>
            )}
          </For>
        </tr>
      </thead>
      <tbody>
        <For each={seats()}>
          {(seat, row) => (
            <tr class={{ divided: row() === seats().length / 2 }}>
              <th scope="row" title={props.voice.names[seat]}>
                <SeatMark seat={teamOf(seat)} team={teamOf(seat)} />{" "}
                <bdi>{seatLabel(props.voice, seat)}</bdi>
                <span class="visually-hidden">
                  {comma()}
                  {m.team({ team: teamName(teamOf(seat)) })}
                </span>
              </th>
              <For each={props.cards} keyed={false}>
                {(card, column) => (
                  <Entry
                    label={[seatLabel(props.voice, seat), spokenName(card())].join(comma())}
                    chance={props.places?.get(card())?.[seat]}
                    factsOnly={props.factsOnly}
                    picked={props.picked?.seat === seat && props.picked.card === card()}
                    tabStop={focus().row === row() && focus().column === column}
                    onFocus={() => setFocus({ row: row(), column })}
                    onPick={() => props.onPick({ seat, card: card() })}
                  />
                )}
              </For>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}

interface EntryProps {
  readonly label: string;
  readonly chance: number | undefined;
  readonly factsOnly: boolean;
  readonly picked: boolean;
  readonly tabStop: boolean;
  onFocus(): void;
  onPick(): void;
}

function Entry(props: EntryProps): Element {
  return (
    <td>
      <button
        type="button"
        class={{ held: props.chance === 1, lacked: props.chance === 0 }}
        style={{ "--chance": props.chance ?? 0 }}
        aria-label={`${props.label}: ${inWords(props)}`}
        aria-pressed={props.picked ? "true" : "false"}
        tabindex={props.tabStop ? 0 : -1}
        onFocus={() => props.onFocus()}
        onClick={() => props.onPick()}
      >
        <Switch>
          <Match when={props.chance === 1 && props.factsOnly}>●</Match>
          <Match when={props.chance === 1}>
            <Icon name="check" />
          </Match>
          <Match when={props.chance === 0}>–</Match>
          <Match when={props.chance}>{(chance) => <>{percent(chance())}</>}</Match>
        </Switch>
      </button>
    </td>
  );
}
