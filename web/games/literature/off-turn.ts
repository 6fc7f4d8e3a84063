import { createMemo, createSignal } from "solid-js";
import type { Card } from "../../../shared/games/literature/cards.ts";
import type { Knowledge } from "../../../shared/games/literature/knowledge.ts";
import { trimmed } from "../../../shared/games/literature/plans/parts.ts";
import type { Literature, Move, Plan } from "../../../shared/games/literature/types.ts";
import { cardName } from "../../../shared/games/literature/words.ts";
import { createStored } from "../../ui/stored.ts";
import type { BoardProps } from "../game-ui.ts";
import { type Draft, wholeMove } from "./draft.ts";
import type { Ghost } from "./hand.tsx";
import {
  type Chances,
  ghostsOf,
  hasNextMove,
  stillPossible,
  withMove,
  withoutCard,
} from "./plans/queue.ts";
import { readStanding, STANDING_KEY, withStanding } from "./plans/standing.ts";
import { nextTurnInWords } from "./plans/queue-words.ts";
import * as m from "./plans/queue.messages.ts";

/** The foot of the board, off turn. */
interface Foot {
  readonly prompt: string;
  readonly label?: string;
  readonly act?: () => void;
}

interface OffTurn {
  ghosts(): ReadonlyMap<Card, Ghost>;
  foot(): Foot;
  add(move: Move): Promise<void>;
  /** Takes a card out of the plan, and says whether it was there. */
  remove(card: Card): boolean;
}

/** What the board lends to its planning. */
interface Choosing {
  draft(): Draft;
  known(): Knowledge | null;
  onSaved(move: Move): void;
}

/** Planning on the board. A move stays the board's draft until it is saved, so a refusal loses nothing. */
export function createOffTurn(props: BoardProps<Literature>, board: Choosing): OffTurn {
  const [stored] = createStored(() => STANDING_KEY);
  const [sending, setSending] = createSignal<Plan | null>(null);
  const plan = createMemo(() =>
    stillPossible(sending() ?? props.scene.plan ?? {}, props.view, board.known()),
  );
  const chances = (): Chances => props.planning?.advice()?.chances ?? {};
  const completed = (next: Plan): Plan =>
    withStanding(next, plan(), readStanding(stored()), props.view.options);

  const offer = createMemo(() => {
    const suggestion = props.planning?.advice()?.suggestion;
    if (!suggestion || board.draft() || hasNextMove(plan())) return null;
    const whole = completed({ ...suggestion, ...trimmed(plan()) });
    return hasNextMove(whole) ? whole : null;
  });
  const ghosts = createMemo(() => ghostsOf(offer() ?? plan(), chances(), !!offer()));

  async function save(next: Plan): Promise<boolean | undefined> {
    setSending(next);
    const taken = await props.planning?.save(trimmed(next));
    setSending((latest) => (latest === next ? null : latest));
    return taken;
  }

  async function add(move: Move): Promise<void> {
    if (await save(completed(withMove(plan(), move, board.known())))) board.onSaved(move);
  }

  function remove(card: Card): boolean {
    const planned = !offer() && ghosts().has(card);
    if (planned) void save(withoutCard(plan(), card));
    return planned;
  }

  function foot(): Foot {
    const draft = board.draft();
    if (draft?.kind === "wanted") return { prompt: m.pickOpponent({ card: cardName(draft.card) }) };
    const prompt = nextTurnInWords(offer() ?? plan(), chances(), props.voice, !!offer());
    const unsaved = wholeMove(draft);
    if (sending()) return { prompt, label: m.saving() };
    if (unsaved) return { prompt: m.notSaved(), label: m.retry(), act: () => add(unsaved) };
    if (offer()) return { prompt, label: m.accept(), act: () => save(offer() ?? plan()) };
    if (!hasNextMove(plan())) return { prompt };
    return { prompt: ghosts().size > 0 ? `${prompt} ${m.remove()}` : prompt, label: m.saved() };
  }

  return { ghosts, foot, add, remove };
}
