import { createMemo } from "solid-js";
import { certainties } from "../../../../shared/games/literature/certainty.ts";
import type { Knowledge } from "../../../../shared/games/literature/knowledge.ts";
import { hasNotebook, notebookOf } from "../../../../shared/games/literature/options.ts";
import type { Literature } from "../../../../shared/games/literature/types.ts";
import type { BoardProps } from "../../game-ui.ts";
import { createInquiry, type Inquiry } from "./inquiry.ts";
import type { Position } from "./reading.ts";

export interface Notebook extends Inquiry {
  offered(): boolean;
  /** Whether it works anything out. One that keeps only the facts has no position, and knows nothing. */
  deduces(): boolean;
  /** `null` until the page has the whole log: what a part of it shows could be wrong. */
  record(): Position | null;
  /** The record, for working things out from. */
  position(): Position | null;
  /** What is certain. It is known at once, while the odds take a worker. */
  known(): Knowledge | null;
}

/** The odds are first worked out when they are `wanted`, so a glance at the table fetches no worker. */
export function createNotebook(
  table: Pick<BoardProps<Literature>, "scene" | "view" | "log">,
  wanted: () => boolean,
): Notebook {
  const offered = createMemo(
    () => notebookOf(table.view.options) !== false && table.scene.status === "playing",
  );
  const deduces = (): boolean => offered() && hasNotebook(table.view.options);
  const record = createMemo(
    (): Position | null => {
      const { scene, view, log } = table;
      const whole = log.length === scene.moveCount && log.every(({ n }, index) => n === index);
      return offered() && whole ? { view, log } : null;
    },
    // Much news of a table, such as a saved plan, leaves the cards where they were.
    {
      equals: (a, b) =>
        a?.log.length === b?.log.length && JSON.stringify(a?.view) === JSON.stringify(b?.view),
    },
  );
  const position = (): Position | null => (deduces() ? record() : null);
  const known = createMemo(() => {
    const now = position();
    return now && certainties(now.view, now.log);
  });
  const consulted = createMemo<boolean>((before) => before || wanted());
  return {
    ...createInquiry(() => (consulted() ? position() : null)),
    offered,
    deduces,
    record,
    position,
    known,
  };
}
