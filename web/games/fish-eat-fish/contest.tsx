import { type Element, For, Show } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import { type Card, outcomeOf, total, unpack } from "../../../shared/games/fish-eat-fish/cards.ts";
import { sizeAt } from "../../../shared/games/fish-eat-fish/sea.ts";
import type { Contest, Reveal, View } from "../../../shared/games/fish-eat-fish/types.ts";
import {
  cardName,
  cardWord,
  departures,
  verdict,
} from "../../../shared/games/fish-eat-fish/words.ts";
import { type Voice, person } from "../../../shared/voice.ts";
import { plain, rich } from "../../ui/rich.tsx";
import { Pile } from "./art.tsx";
import { CardBack, CardFace, CardRow, Hand } from "./cards.tsx";
import * as m from "./messages.ts";
import "./contest.css";

const SIDES = [0, 1] as const;

interface SideProps {
  readonly seat: Seat;
  readonly size: number;
  readonly defends: boolean;
  readonly eaten?: boolean;
  readonly voice: Voice;
  readonly caption: string;
  /** What lies in the card slot. */
  readonly children: Element;
}

function Side(props: SideProps): Element {
  return (
    <div class={["fef-side", { defends: props.defends, eaten: !!props.eaten }]}>
      <p>
        <bdi>{props.seat === props.voice.you ? m.you() : props.voice.names[props.seat]}</bdi>
        <span>{props.caption}</span>
      </p>
      <svg
        class="stack"
        viewBox="-48 -50 96 100"
        role="img"
        aria-label={m.stackOf({ size: props.size })}
      >
        <Pile stack={{ seat: props.seat, size: props.size }} facingLeft={props.defends} />
      </svg>
      <div class="slot">{props.children}</div>
    </div>
  );
}

export function Holding(props: {
  readonly seat: Seat;
  readonly cards: readonly Card[];
  readonly voice: Voice;
}): Element {
  const sentence = (): string => {
    const { you, name } = person(props.voice, props.seat);
    return m.holds({ you, name: plain(name) });
  };
  const tags = {
    bdi: (name: Element) => <bdi>{name}</bdi>,
    cards: () => <CardRow cards={props.cards} />,
  };
  return <>{rich(sentence(), tags)}</>;
}

interface ContestProps {
  readonly contest: Contest;
  readonly view: View;
  readonly voice: Voice;
  readonly picked: Card | null;
  onTap(card: Card): void;
}

export function OpenContest(props: ContestProps): Element {
  const seat = (side: number): Seat => props.contest.seats[side];
  const size = (side: number): number =>
    sizeAt(props.view.stacks, side === 0 ? props.contest.from : props.contest.to);
  const ownSide = (): number => props.contest.seats.findIndex((each) => each === props.view.seat);
  const known = (side: number): Card | null =>
    side === ownSide() ? (props.view.chosen ?? props.picked) : null;
  const ready = (side: number): boolean =>
    props.contest.committed === seat(side) || (side === ownSide() && props.view.chosen !== null);

  return (
    <section class="fef-contest" aria-label={m.contest()}>
      <div class="fef-duel">
        <For each={SIDES}>
          {(side) => (
            <Side
              seat={seat(side)}
              size={size(side)}
              defends={side === 1}
              voice={props.voice}
              caption={ready(side) ? m.ready() : m.choosing()}
            >
              <Show when={known(side)} fallback={ready(side) && <CardBack />}>
                {(card) => <CardFace card={card()} />}
              </Show>
            </Side>
          )}
        </For>
      </div>
      <For each={SIDES.filter((side) => side !== ownSide())}>
        {(side) => (
          <p class="fef-holding">
            <Holding
              seat={seat(side)}
              cards={unpack(props.view.hands[seat(side)])}
              voice={props.voice}
            />
          </p>
        )}
      </For>
      <Show when={ownSide() >= 0 && !ready(ownSide())}>
        <Hand
          cards={props.view.hand}
          size={size(ownSide())}
          picked={props.picked}
          onTap={props.onTap}
        />
      </Show>
    </section>
  );
}

/** Both cards turn over together, and each side's sum is spelled out. */
export function SettledContest(props: { readonly reveal: Reveal; readonly voice: Voice }): Element {
  const sum = (side: 0 | 1): string => {
    const [card, size] = [props.reveal.cards[side], props.reveal.sizes[side]];
    const made = total(card, size);
    return made === null ? cardWord(card) : `${size} + ${card} = ${made}`;
  };
  const eaten = (side: 0 | 1): boolean => {
    const outcome = outcomeOf(props.reveal.cards, props.reveal.sizes);
    return outcome === "tie" || outcome === (side === 0 ? "defender" : "attacker");
  };
  return (
    <section class="fef-contest settled" aria-label={m.lastContest()}>
      <div class="fef-duel">
        <For each={SIDES}>
          {(side) => (
            <Side
              seat={props.reveal.seats[side]}
              size={props.reveal.sizes[side]}
              defends={side === 1}
              eaten={eaten(side)}
              voice={props.voice}
              caption={sum(side)}
            >
              <div
                class="turning"
                role="img"
                aria-label={m.played({ card: cardName(props.reveal.cards[side]) })}
              >
                <CardFace card={props.reveal.cards[side]} />
                <CardBack />
              </div>
            </Side>
          )}
        </For>
      </div>
      <p class="fef-verdict">
        {[verdict(props.reveal, props.voice), ...departures(props.reveal, props.voice)].join(" ")}
      </p>
    </section>
  );
}
