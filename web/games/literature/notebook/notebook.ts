import { createMemo } from "solid-js";
import { hasNotebook } from "../../../../shared/games/literature/options.ts";
import type { Literature } from "../../../../shared/games/literature/types.ts";
import type { BoardProps } from "../../game-ui.ts";
import { createInquiry, type Inquiry } from "./inquiry.ts";
import type { Position } from "./reading.ts";

export interface Notebook extends Inquiry {
  offered(): boolean;
  /** `null` until the page has the whole log: odds from a part of it would be wrong. */
  position(): Position | null;
}

export function createNotebook(
  table: Pick<BoardProps<Literature>, "scene" | "view" | "log">,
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
  return { ...createInquiry(position), offered, position };
}
