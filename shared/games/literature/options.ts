import type { Preset } from "../../game.ts";
import type { Literature, Options } from "./types.ts";

export const DEFAULTS: Options = {
  deck: "no-8s",
  claims: "any-time",
  misplaced: "opponents",
  wrongClaimLosesTurn: true,
  finish: "all",
  notebook: true,
  history: "full",
};

export const PRESETS: readonly Preset<Literature>[] = [
  {
    name: "Standard",
    summary: "Anyone may claim at any time, and every ask stays on record.",
    options: DEFAULTS,
  },
  {
    name: "Memory",
    summary: "You see only the asks since your last move, and get no notebook.",
    options: { ...DEFAULTS, history: "recent", notebook: false },
  },
  {
    name: "Pagat",
    summary: "Claim on your own turn. A mix-up within your team scores for nobody.",
    options: { ...DEFAULTS, claims: "own-turn", misplaced: "void", wrongClaimLosesTurn: false },
  },
  {
    name: "Jokers",
    summary: "The 8s and two jokers make a ninth half-suit, to break ties.",
    options: { ...DEFAULTS, deck: "jokers" },
  },
];

/** A notebook would bring forgotten asks back, so the memory game never has one. */
export function hasNotebook(options: Options): boolean {
  return options.notebook && options.history === "full";
}

const DECK_WORDS = {
  "no-8s": "48 cards, without the 8s.",
  "no-7s": "48 cards, without the 7s. Aces are low.",
  jokers: "54 cards: the 8s and two jokers are a ninth half-suit.",
};

export function describeOptions(options: Options): string[] {
  return [
    DECK_WORDS[options.deck],
    options.claims === "any-time"
      ? "Anyone may claim at any time."
      : "You claim only on your own turn.",
    options.misplaced === "void"
      ? "A wrong claim scores for nobody if your team held all six cards."
      : "A wrong claim scores for the other team.",
    options.wrongClaimLosesTurn
      ? "A wrong claim costs your team the turn."
      : "A wrong claim keeps the turn.",
    options.finish === "all"
      ? "Every half-suit is played out."
      : "The game ends once a team cannot be caught.",
    options.history === "full"
      ? "Every ask stays in the log."
      : "You see only the asks since your last move.",
    hasNotebook(options) ? "Everyone has a notebook." : "There is no notebook.",
  ];
}
