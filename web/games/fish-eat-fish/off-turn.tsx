import {
  type Accessor,
  createEffect,
  createMemo,
  createSignal,
  type Element,
  Show,
} from "solid-js";
import type { Card } from "../../../shared/games/fish-eat-fish/cards.ts";
import { trimmed } from "../../../shared/games/fish-eat-fish/plans/plan.ts";
import type { Circle } from "../../../shared/games/fish-eat-fish/sea.ts";
import type { FishEatFish, Plan } from "../../../shared/games/fish-eat-fish/types.ts";
import { cardName } from "../../../shared/games/fish-eat-fish/words.ts";
import type { Result } from "../../../shared/refusal.ts";
import { recall, remember } from "../../ui/stored.ts";
import type { BoardProps } from "../game-ui.ts";
import type { ChartProps } from "./chart.tsx";
import { Ghosts } from "./plans/ghosts.tsx";
import { chartOf } from "./marks.ts";
import { Cards, Link, Parts, Suggestion } from "./plans/bar.tsx";
import { ghostsOf, threatened } from "./plans/marks.ts";
import { partsOf } from "./plans/words.ts";
import {
  lacksCard,
  offerFor,
  PLACE_REST,
  seaFor,
  stackFor,
  stillPossible,
  withCard,
  withMove,
  withPlace,
} from "./plans/queue.ts";
import { pickTarget, youPlayed } from "./messages.ts";
import * as m from "./plans/queue.messages.ts";
import "./off-turn.css";

/** What the board does while its player waits. */
export interface OffTurn {
  /** The stack in hand, which the board takes over if the turn arrives. */
  held(): Circle | null;
  tap(circle: Circle): void;
  putDown(): void;
  chart(real: ChartProps): ChartProps;
  /** What a screen reader adds to a circle's name. */
  note(circle: Circle): string | false;
  Ghosts(): Element;
  Foot(): Element;
}

/** Taps on the sea edit the plan, and each edit is saved at once. */
export function createOffTurn(props: BoardProps<FishEatFish>, waiting: Accessor<boolean>): OffTurn {
  const moveCount = createMemo(() => props.scene.moveCount);
  /** The latest edit that the server has not answered. */
  const [sent, setSent] = createSignal<Plan | null>(null);
  const [tapped, setTapped] = createSignal<Circle | null>(null);
  const [otherwise, setOtherwise] = createSignal(false);
  const [arming, setArming] = createSignal(false);
  const [edited, setEdited] = createSignal(() => (moveCount(), false));
  const [whyNot, setWhyNot] = createSignal<string | null>(() => (moveCount(), null));

  const plan = createMemo(() => stillPossible(props.view, sent() ?? props.scene.plan ?? {}));
  const placing = (): boolean => props.view.phase.kind === "placing";
  const fallback = (): boolean => otherwise() && !!plan().moves?.length;
  const attacking = (): boolean => arming() && lacksCard(plan());
  const held = createMemo(() => {
    const circle = tapped();
    return circle && stackFor(props.view, plan(), fallback(), circle);
  });
  const sea = createMemo(() => (held() ? seaFor(props.view, plan(), fallback()) : props.view));
  const threats = createMemo(() => threatened(sea()));
  const offer = createMemo(() =>
    held() || (edited() && trimmed(plan()))
      ? null
      : offerFor(props.view, plan(), props.planning?.advice()?.suggestion ?? null),
  );
  const shown = (): Plan => offer() ?? plan();
  const cards = createMemo((): Card[] =>
    attacking() || threats().some((circle) => circle === held())
      ? [...new Set(props.view.hand)].filter((card) =>
          withCard(props.view, plan(), card, attacking()),
        )
      : [],
  );

  function putDown(): void {
    setTapped(null);
    setArming(false);
    setWhyNot(null);
  }
  createEffect(waiting, (still) => {
    if (!still) putDown();
  });

  async function save(next: Plan | null): Promise<void> {
    if (!next) return;
    if (next.place !== plan().place) remember(PLACE_REST, next.place ? "on" : null);
    putDown();
    setEdited(true);
    setOtherwise(false);
    setSent(next);
    if (!(await props.planning?.save(trimmed(next)))) setWhyNot(m.notSaved());
    setSent((latest) => (latest === next ? null : latest));
  }

  function queue(result: Result<Plan>): void {
    if (!result.ok) return void setWhyNot(result.message);
    void save(result.value);
    setArming(true);
  }

  function tap(circle: Circle): void {
    const { view } = props;
    const from = held();
    if (placing() && view.seat !== null) {
      const standing = !trimmed(plan()) && recall(PLACE_REST);
      return queue(withPlace(view, view.seat, standing ? { place: true } : plan(), circle));
    }
    if (from && sea().stacks[circle]?.seat !== view.seat) {
      return queue(withMove(view, plan(), fallback(), from, circle));
    }
    putDown();
    if (!stackFor(view, plan(), fallback(), circle)) setWhyNot(m.pickStack());
    else if (circle !== from) setTapped(circle);
  }

  function chart(real: ChartProps): ChartProps {
    const from = held();
    if (from) return chartOf(sea(), undefined, { kind: "stack", from }, true);
    const fish = { seat: props.view.seat, size: 1 };
    const free = shown().places?.filter((at) => !real.stacks[at]) ?? [];
    return { ...real, ghost: Object.fromEntries(free.map((at) => [at, fish])) };
  }

  function prompt(): string {
    if (attacking()) return m.pickAttack();
    if (held()) return cards().length > 0 ? m.pickDefence() : pickTarget();
    if (placing()) return m.pickPlace();
    if (!plan().moves?.length) return m.pickStack();
    return fallback() ? m.pickOtherwise() : m.pickThen();
  }

  function Editor(): Element {
    return (
      <>
        <p aria-live="polite">
          <b>{sent() ? m.saving() : props.scene.plan && !held() && !whyNot() && m.saved()}</b>{" "}
          {whyNot() ?? prompt()}
        </p>
        <Show
          when={attacking()}
          fallback={
            <Show when={plan().moves?.length}>
              <Link fallback={fallback()} onChange={setOtherwise} />
            </Show>
          }
        >
          <button type="button" class="button quiet" onClick={putDown}>
            {m.later()}
          </button>
        </Show>
        <Show
          when={cards().length > 0}
          fallback={<Parts parts={partsOf(plan(), props.voice)} onChange={save} />}
        >
          <Cards
            cards={cards()}
            onPick={(card) => save(withCard(props.view, plan(), card, attacking()))}
          />
        </Show>
      </>
    );
  }

  return {
    held,
    tap,
    putDown,
    chart,
    note: (circle) => threats().includes(circle) && m.threatened(),
    Ghosts: () => (
      <Ghosts
        ghosts={ghostsOf(props.view, shown())}
        suggested={!!offer()}
        threats={threats()}
        defence={plan().defend?.[0]}
      />
    ),
    Foot: () => (
      <>
        <Show when={props.view.chosen}>
          {(card) => <p class="fef-note">{youPlayed({ card: cardName(card()) })}</p>}
        </Show>
        <div class="fef-plan-bar">
          <Show when={offer()} fallback={<Editor />}>
            <Suggestion
              parts={partsOf(shown(), props.voice)}
              whyNot={whyNot()}
              onAccept={() => save(offer())}
            />
          </Show>
        </div>
      </>
    ),
  };
}
