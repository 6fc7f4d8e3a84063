import type { Tuning } from "./weights.ts";

/** As printed by `scripts/tune/literature.ts`. */
export const FITTED: Tuning = {
  weights: {
    hit: 1,
    sureHit: 0.3,
    hopeless: -0.3,
    length: 0.2,
    share: 0.2,
    progress: 0.2,
    completes: 0.3,
    drains: 0.1,
    fishesBack: 0,
    danger: -0.1,
    threat: -0.1,
    handsOver: 0,
    invites: -0.1,
    reveals: -0.05,
    exposes: -0.1,
    alone: 0,
    signals: 0.08,
    misleads: -0.25,
    repeats: -0.05,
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
