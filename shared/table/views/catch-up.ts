import type { Agent, Changes, Game, Seat } from "../../game.ts";
import type { CatchUp, Entry, Scene } from "../../protocol/snapshot.ts";
import type { Voice } from "../../voice.ts";
import type { Log, LoggedMove } from "../draft.ts";
import * as m from "../messages.ts";
import { voiceAt } from "../names.ts";
import { personIn, type TableState } from "../state.ts";
import { linesFor } from "./visible.ts";

/** How far behind a move that may have been made out of turn its player's last turn is looked for. */
const LOOK_BACK = 60;
/** About as many characters as a lock screen shows before what is wanted of the reader. */
const BRIEF_LENGTH = 120;

const AGENTS = { plan: "plan", timeout: "bot", "stand-in": "bot", forced: "player" } as const;

interface Source {
  readonly table: TableState;
  readonly game: Game;
  readonly log: Log;
  readonly scene: Scene;
}

/** What a player has missed since they last acted, or since move `shown` if that is later. */
export function catchUpOf(source: Source, shown: number): CatchUp | null {
  const { table, game, scene } = source;
  const { you } = scene;
  if (you === null) return null;
  const lines = missedLines(source, you, shown);
  const last = lines.at(-1);
  if (!last || lines.every((line) => line.seat === you && !line.by)) return null;
  const voice = voiceAt(table, you);
  const { own, others } = changesIn(source, lines, you, voice);
  const lastIsTold = changesIn(source, [last], you, voice).own.length > 0;
  const hasActed =
    (table.play?.lastInPerson?.[you] ?? -1) >= 0 || personIn(table, you)?.plannedAt !== undefined;
  return {
    from: lines[0].n,
    to: scene.moveCount,
    changes: [...botsIn(lines, you), ...own, ...others],
    latest: lastIsTold ? null : game.describe(last, voice, table.options),
    firstLook: !hasActed && own.length === 0,
  };
}

/** The leading sentences of a player's catch-up, without move `told`, which a notification tells itself. */
export function briefCatchUp(source: Source, voice: Voice, told: number): string[] {
  const { you } = voice;
  if (you === null) return [];
  const lines = missedLines(source, you, 0).filter(({ n }) => n !== told);
  const { own } = changesIn(source, lines, you, voice);
  const all = own.length > 0 ? [...botsIn(lines, you), ...own] : [];
  const brief = all.filter(
    (_, at) => at === 0 || all.slice(0, at + 1).join(" ").length <= BRIEF_LENGTH,
  );
  return brief.length < all.length ? [...brief, m.andMore()] : brief;
}

function missedLines({ table, game, log, scene }: Source, you: Seat, shown: number): Entry[] {
  const { play, options } = table;
  if (!play) return [];
  const floor = Math.min(play.moveCount, Math.max(shown, personIn(table, you)?.plannedAt ?? 0));
  const isOwn = ({ seat, by }: LoggedMove): boolean => seat === you && by === null;
  // Whoever moves out of turn may not have caught up first.
  const isTurn = (move: LoggedMove): boolean =>
    isOwn(move) && !game.mayBeOutOfTurn?.(move.event, options);
  const inPerson = play.lastInPerson?.[you] ?? 0;
  const recent = log.slice(Math.max(floor, inPerson));
  const moves =
    recent.some(isOwn) && !recent.some(isTurn)
      ? log.slice(Math.max(floor, inPerson - LOOK_BACK))
      : recent;
  return linesFor(game, scene, moves.slice(moves.findLastIndex(isTurn) + 1));
}

function changesIn({ game, scene }: Source, lines: Entry[], you: Seat, voice: Voice): Changes {
  const agentOf = ({ seat, by }: Entry): Agent => (seat === you && by ? AGENTS[by] : "player");
  const moves = lines.map((line) => ({ ...line, agent: agentOf(line) }));
  return (scene.view && game.changes?.(moves, you, voice, scene.view)) ?? { own: [], others: [] };
}

function botsIn(lines: readonly Entry[], you: Seat): string[] {
  const reasons = new Set(lines.filter(({ seat }) => seat === you).map(({ by }) => by));
  if (reasons.has("timeout")) return [m.botAfterTimeout()];
  return reasons.has("stand-in") ? [m.botStoodIn()] : [];
}
