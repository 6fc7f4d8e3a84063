import type { Rulebook } from "../../shared/game.ts";
import type { Entry, Scene } from "../../shared/protocol/snapshot.ts";

/** What a page knows of a table. */
export interface TableNews {
  readonly scene: Scene;
  readonly log: readonly Entry[];
}

/** Answers and socket messages overtake each other, so each is folded into what is already known. */
export function merged(known: TableNews | null, news: TableNews): TableNews {
  if (!known) return news;
  const seated = known.scene.you === null && news.scene.you !== null;
  const scene = seated || news.scene.rev > known.scene.rev ? news.scene : known.scene;
  const log = mergedLog(known.log, news.log);
  return scene === known.scene && log === known.log ? known : { scene, log };
}

/** Drops the lines that the viewer may no longer see. */
export function forgetting(news: TableNews, rulebook: Rulebook | null): TableNews {
  const { scene } = news;
  const { view } = scene;
  if (!rulebook || !view) return news;
  const log = news.log.filter((entry) => rulebook.remembers(view, entry));
  return log.length === news.log.length ? news : { scene, log };
}

/** Lines that did not change keep their identity, so that nothing is drawn or announced twice. */
function mergedLog(known: readonly Entry[], news: readonly Entry[]): readonly Entry[] {
  if (news.length === 0) return known;
  if (news[0].n > (known.at(-1)?.n ?? -1)) return [...known, ...news];
  const lines = new Map(known.map((entry) => [entry.n, entry]));
  const changed = news.filter(
    (entry) => JSON.stringify(entry) !== JSON.stringify(lines.get(entry.n)),
  );
  if (changed.length === 0) return known;
  for (const entry of changed) lines.set(entry.n, entry);
  return [...lines.values()].toSorted((a, b) => a.n - b.n);
}
