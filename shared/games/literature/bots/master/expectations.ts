import type { Expectations } from "../strong/weights.ts";

/** Fitted to the true hands of master teammates and strong opponents. */
export const EXPECTATIONS: Expectations = {
  teammate: {
    habits: {
      slip: 0.154,
      opened: 1.974,
      continued: 1.303,
      openedAnother: 0.862,
      continuedAnother: 0.929,
      dropped: 0.895,
      leftKnownCard: 0.264,
      leftBusy: 0.874,
      leftQuiet: 1.067,
    },
    trust: 5.0,
  },
  opponent: {
    habits: {
      slip: 0.051,
      opened: 2.319,
      continued: 1.162,
      openedAnother: 0.756,
      continuedAnother: 0.906,
      dropped: 0.964,
      leftKnownCard: 0.195,
      leftBusy: 0.877,
      leftQuiet: 1.129,
    },
    trust: 7.0,
  },
};
