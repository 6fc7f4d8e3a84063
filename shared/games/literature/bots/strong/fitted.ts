import type { Tuning } from "./weights.ts";

/** As printed by `scripts/tune/literature.ts`. */
export const FITTED: Tuning = {
  weights: {
    hit: 1,
    sureHit: 0.332,
    hopeless: -0.331,
    length: 0.41,
    share: 0.563,
    progress: -0.023,
    completes: 0.123,
    drains: 0.293,
    fishesBack: -0.011,
    danger: -0.135,
    threat: -0.465,
    handsOver: 0.031,
    invites: -0.444,
    reveals: -0.013,
    exposes: -0.03,
    alone: 0.032,
    signals: 0.124,
    misleads: -0.387,
    repeats: -0.048,
  },
  habits: {
    slip: 0.167,
    opened: 2.057,
    continued: 1.177,
    openedAnother: 0.794,
    continuedAnother: 0.95,
    dropped: 0.95,
    leftKnownCard: 0.125,
    leftBusy: 0.92,
    leftQuiet: 1,
  },
};
