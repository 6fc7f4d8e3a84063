const DEPARTURES = [
  "renames",
  "merges",
  "crossed merges",
  "chained merges",
  "merges racing a deletion",
  "deletions",
];

export const AT_TABLES = [
  "games",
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
  ...DEPARTURES,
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

export const IN_CLUBS = [
  ...DEPARTURES,
  "club: joins",
  "club: partings",
  "searches",
  "searches given up",
  "live tables missed",
  "checked: club tables",
  "checked: club results",
  "checked: club games called off",
  "checked: club news",
  "checked: open tables",
  "checked: idle queues",
];

/** What a run has done and checked. It proves nothing of what never happened, so all that is `required` must. */
export class Tally {
  constructor(required) {
    this.counts = Object.fromEntries(["moves", ...required].map((name) => [name, 0]));
  }

  add(name, count = 1) {
    this.counts[name] = (this.counts[name] ?? 0) + count;
  }

  lacks(name) {
    return this.counts[name] === 0;
  }
}
