import { castNames } from "../../../../shared/games/literature/cast.ts";
import { engine } from "../../../../shared/games/literature/engine.ts";
import { DEFAULTS } from "../../../../shared/games/literature/options.ts";
import type { Literature } from "../../../../shared/games/literature/types.ts";
import type { Lesson } from "../../lesson.ts";
import { taps } from "./taps.ts";

export const [GILL, PEARL, RAY, SANDY, FINN] = [1, 2, 3, 4, 5];

/** Seats a script at the table that every lesson in Fish shares. */
export function atTable(
  script: Pick<Lesson<Literature>, "start" | "prelude" | "steps" | "parting" | "proof">,
): Lesson<Literature> {
  return {
    ...script,
    game: engine,
    taps,
    // The notebook would do the very thinking that is being taught.
    options: { ...DEFAULTS, notebook: false },
    get names() {
      return castNames();
    },
  };
}
