import type { Scene } from "../../shared/protocol/snapshot.ts";

/** What only a real table has, left empty for a board that shows a lesson or a record. */
export const NO_TABLE = {
  id: "",
  rev: 0,
  declined: [],
  host: null,
  autoStart: false,
  secondsPerMove: null,
  deadlines: [],
  shelved: false,
  paused: false,
  pausedUntil: null,
  proposal: null,
  plan: null,
  planNote: null,
  planPlays: false,
  talkRev: 0,
  offers: [],
  rematch: null,
  rematchStatus: null,
  proof: { seedHash: "", entropy: [] },
} satisfies Partial<Scene>;
