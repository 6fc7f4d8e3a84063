import type { Rulebook } from "../../../shared/game.ts";
import { diff, patched } from "../../../shared/protocol/patch.ts";
import type { Entry, Scene } from "../../../shared/protocol/snapshot.ts";
import { isVisible } from "../../../shared/table/views/visible.ts";
import { currentScene } from "./copy.ts";

/** What a page knows of a table. */
export interface TableNews {
  readonly scene: Scene;
  readonly log: readonly Entry[];
}

/** Answers and socket messages overtake each other, so each is folded into what is already known. */
export function merged(known: TableNews | null, news: TableNews): TableNews {
  // Just after a deploy, a table may still answer as the release before did.
  const latest = news.scene.outcome === undefined ? currentScene(news.scene) : news.scene;
  if (!known) return { ...news, scene: latest };
  const scene = laterScene(known.scene, latest);
  const log = mergedLog(known.log, news.log);
  return scene === known.scene && log === known.log ? known : { scene, log };
}

function laterScene(known: Scene, news: Scene): Scene {
  if (news.rev > known.rev || (known.you === null && news.you !== null)) return news;
  if (news.rev < known.rev || news.you !== known.you) return known;
  // A private change, such as a plan, keeps the revision. Patching leaves the board undisturbed.
  return patched(known, diff(known, news));
}

/** Drops the lines that the viewer may no longer see. */
export function forgetting(news: TableNews, rulebook: Rulebook | null): TableNews {
  const { scene } = news;
  if (!rulebook) return news;
  const log = news.log.filter((entry) => isVisible(rulebook, scene, entry));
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
