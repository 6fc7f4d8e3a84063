/** What speaks for and against an ask. Most lie between 0 and 1. */
export interface Features {
  /** The chance of winning the card. */
  readonly hit: number;
  /** Near 1 only if a hit is all but certain. */
  readonly sureHit: number;
  /** Near 1 only if a miss is all but certain. */
  readonly hopeless: number;
  /** The asker's share of the half-suit. */
  readonly length: number;
  /** The team's expected share of it. */
  readonly share: number;
  /** A hit, by the team's share. */
  readonly progress: number;
  /** The chance of taking the opponents' last card of the half-suit. */
  readonly completes: number;
  /** The chance of taking this opponent's last card of it. */
  readonly drains: number;
  /** A hit on an opponent who has asked in the half-suit. */
  readonly fishesBack: number;
  /** A miss, by the known cards that the opponent could then take. */
  readonly danger: number;
  /** A miss, by the opponent's length in half-suits that are still fought over. */
  readonly threat: number;
  /** A miss, by the size of the opponent's hand. */
  readonly handsOver: number;
  /** A miss on an opponent who can fish back, by what the asker stands to lose. */
  readonly invites: number;
  /** Whether it is the asker's first ask in the half-suit. */
  readonly reveals: number;
  /** A hit that shows the asker in a half-suit that is mostly the opponents'. */
  readonly exposes: number;
  /** The chance that no teammate is in the half-suit. */
  readonly alone: number;
  /** It says something true by the conventions, and a teammate is listening. */
  readonly signals: number;
  /** It says something false by them, and a teammate is listening. */
  readonly misleads: number;
  /** A miss on a card that the asker is already known to lack. */
  readonly repeats: number;
}

/** How players choose their asks. All but `slip` are likelihood factors. */
export interface Habits {
  /** How often someone who keeps the conventions asks without regard to them. */
  readonly slip: number;
  /** For each card held of the half-suit asked in, for the first time or again. */
  readonly opened: number;
  readonly continued: number;
  /** For each card held of one that the seat has never asked in, and passes over. */
  readonly openedAnother: number;
  readonly continuedAnother: number;
  /** For each card held of one that it has asked in, and passes over. */
  readonly dropped: number;
  /** For holding any card of one passed over: with a known card to take, asked in by others, or by nobody. */
  readonly leftKnownCard: number;
  readonly leftBusy: number;
  readonly leftQuiet: number;
}

/** What a bot expects of another player, before it has seen them ask. */
export interface Expectation {
  readonly habits: Habits;
  /** The odds that they keep the conventions. */
  readonly trust: number;
}

export interface Expectations {
  readonly teammate: Expectation;
  readonly opponent: Expectation;
}

export interface Tuning {
  readonly weights: Features;
  readonly habits: Habits;
}
