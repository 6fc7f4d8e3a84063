import { createMemo } from "solid-js";
import { certainties } from "../../../../shared/games/literature/certainty.ts";
import type { Knowledge } from "../../../../shared/games/literature/knowledge.ts";
import { hasNotebook } from "../../../../shared/games/literature/options.ts";
import type { Literature } from "../../../../shared/games/literature/types.ts";
import type { BoardProps } from "../../game-ui.ts";
import { createInquiry, type Inquiry } from "./inquiry.ts";
import type { Position } from "./reading.ts";

export interface Notebook extends Inquiry {
  offered(): boolean;
  /** `null` until the page has the whole log: odds from a part of it would be wrong. */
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
    () => hasNotebook(table.view.options) && table.scene.status === "playing",
  );
  const position = createMemo(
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
  const known = createMemo(() => {
    const now = position();
    return now && certainties(now.view, now.log);
  });
  const consulted = createMemo<boolean>((before) => before || wanted());
  return { ...createInquiry(() => (consulted() ? position() : null)), offered, position, known };
}
