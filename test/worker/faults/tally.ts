/** What a run has done and checked. It proves nothing of what never happened, so all must. */
const REQUIRED = [
  "moves by person",
  "moves by bot",
  "moves by plan",
  "lobby: join",
  "lobby: invite",
  "lobby: leave",
  "lobby: remove",
  "lobby: cancel",
  "lobby: bots",
  "lobby: fill",
  "lobby: swap",
  "lobby: shuffle",
  "lobby: resize",
  "lobby: start",
  "resignations",
  "proposals declined",
  "pauses",
  "games called off",
  "rematches",
  "renames",
  "merges",
  "crossed merges",
  "chained merges",
  "merges racing a deletion",
  "deletions",
  "checked: seats",
  "checked: inherited seats",
  "checked: results",
  "checked: home lists",
  "checked: totals",
  "checked: chat lines",
  "checked: turn notifications",
  "checked: result notifications",
  "checked: reminders",
  "checked: chat notifications",
  "checked: notifications by webhook",
];

export class Tally {
  counts = { games: 0, moves: 0, ...Object.fromEntries(REQUIRED.map((name) => [name, 0])) };

  add(name, count = 1) {
    this.counts[name] = (this.counts[name] ?? 0) + count;
  }

  lacks(name) {
    return this.counts[name] === 0;
  }
}
