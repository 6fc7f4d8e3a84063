import { mean, percentile, wilsonInterval } from "../statistics.ts";
import type { Score, Tally } from "./match.ts";

export type Target = { readonly atLeast: number } | { readonly atMost: number };

export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: "%" | " ms" | " points";
  /** What stands behind the value: its interval, and the counts. */
  readonly detail: string;
  /** In the figure's unit. Left out, the figure is only reported. */
  readonly target?: Target;
}

/** What `games/<id>.ts` exports as `arena` and `masterArena`. A generator prints figures as they come. */
export type Arena = (games: number) => Iterable<Figure>;

const CPU_LIMIT_MS = 100;

/** `hits` out of `trials` as a percentage, with its 95% interval. */
export function share(name: string, hits: number, trials: number, target?: Target): Figure {
  const [low, high] = wilsonInterval(hits, trials).map((bound) => (100 * bound).toFixed(1));
  const detail = `95% interval ${low} to ${high}; ${hits} of ${trials}`;
  return { name, value: (100 * hits) / trials, unit: "%", detail, target };
}

/** Outright wins, as a share of all games or of those that were not drawn. */
export function winRate(
  name: string,
  score: Score,
  of: "all" | "decided",
  target?: Target,
): Figure {
  const { games, wins, draws, losses } = score;
  const figure = share(name, wins, of === "all" ? games : wins + losses, target);
  return { ...figure, detail: `${figure.detail}; ${draws} drawn, ${losses} lost` };
}

/** The 99th percentile of the hero's CPU time for a move, over some matches. */
export function cpuPerMove(tallies: readonly Tally[]): Figure {
  const samples = tallies.flatMap(({ cpu }) => cpu);
  return {
    name: "CPU a move, 99th percentile",
    value: percentile(samples, 0.99),
    unit: " ms",
    detail: `mean ${mean(samples).toFixed(1)}, most ${percentile(samples, 1).toFixed(1)}; ${samples.length} moves`,
    target: { atMost: CPU_LIMIT_MS },
  };
}

/** A value that is not a number, as from no trials at all, misses any target. */
export function missed({ value, target }: Figure): boolean {
  if (!target) return false;
  return !("atLeast" in target ? value >= target.atLeast : value <= target.atMost);
}

export function describeFigure(figure: Figure): string {
  const { name, value, unit, detail, target } = figure;
  const measured = `${name}: ${value.toFixed(1)}${unit} (${detail})`;
  if (!target) return measured;
  const bound = "atLeast" in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
  return `${measured}. Target ${bound}${unit}: ${missed(figure) ? "MISSED" : "met"}`;
}
