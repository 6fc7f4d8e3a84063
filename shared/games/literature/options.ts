import type { Options } from "./types.ts";

export const DEFAULTS: Options = {
  deck: "no-8s",
  claims: "any-time",
  misplaced: "opponents",
  wrongClaimLosesTurn: true,
  finish: "all",
  notebook: true,
  history: "full",
};

/** A notebook would bring forgotten asks back, so the memory game never has one. */
export function notebookOf({ notebook, history }: Options): Options["notebook"] {
  return history === "full" && notebook;
}

/** Whether the table has the full notebook, which deduces and gives odds. */
export function hasNotebook(options: Options): boolean {
  return notebookOf(options) === true;
}
