import * as m from "./cast.messages.ts";

/** The six people at the table of every lesson, exercise and puzzle, by seat. */
export function castNames(): string[] {
  return [m.you(), m.gill(), m.pearl(), m.ray(), m.sandy(), m.finn()];
}
