import type { Preset, Terms } from "../../game.ts";
import { DEFAULTS, notebookOf } from "./options.ts";
import * as m from "./terms.messages.ts";
import type { Literature, Options } from "./types.ts";

const PRESETS: readonly Preset<Literature>[] = [
  {
    get name() {
      return m.standard();
    },
    get summary() {
      return m.standardSummary();
    },
    options: DEFAULTS,
  },
  {
    get name() {
      return m.memory();
    },
    get summary() {
      return m.memorySummary();
    },
    options: { ...DEFAULTS, history: "recent", notebook: false },
  },
  {
    get name() {
      return m.forgiving();
    },
    get summary() {
      return m.forgivingSummary();
    },
    options: { ...DEFAULTS, claims: "own-turn", misplaced: "void", wrongClaimLosesTurn: false },
  },
  {
    get name() {
      return m.jokers();
    },
    get summary() {
      return m.jokersSummary();
    },
    options: { ...DEFAULTS, deck: "jokers" },
  },
];

const DECK_WORDS = {
  "no-8s": m.withoutEights,
  "no-7s": m.withoutSevens,
  jokers: m.withJokers,
};

function describeNotebook(notebook: Options["notebook"]): string {
  if (notebook === "facts") return m.factsNotebook();
  return notebook ? m.notebook() : m.noNotebook();
}

function describeOptions(options: Options): string[] {
  return [
    DECK_WORDS[options.deck](),
    options.claims === "any-time" ? m.claimAnyTime() : m.claimOwnTurn(),
    options.misplaced === "void" ? m.mixUpIsVoid() : m.mixUpScores(),
    options.wrongClaimLosesTurn ? m.losesTurn() : m.keepsTurn(),
    options.finish === "all" ? m.playedOut() : m.endsEarly(),
    options.history === "full" ? m.fullLog() : m.recentLog(),
    describeNotebook(notebookOf(options)),
  ];
}

export const terms: Terms<Literature> = { presets: PRESETS, describeOptions };
