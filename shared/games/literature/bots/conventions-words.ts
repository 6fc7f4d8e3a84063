/** What the strong bot's asks mean. Teams may agree only in the open, so the rules page shows these. */
export const CONVENTIONS: readonly string[] = [
  "It asks for the card just below one that it holds. So an ask for the 4♠ says “I have the 5♠”. The top card counts as just below the bottom one.",
  "Only fresh cards count. Skip any card that somebody has asked for, or that the asker's team has already pointed at. An ask for such a card is no signal.",
  "With no fresh card left to point at, it asks from the top down. So when it has asked in a half-suit before, an ask for the top fresh card promises nothing.",
  "It tends to start with its longest half-suit, and to take a card whose place is known.",
  "It breaks any of these for a much better ask.",
];
