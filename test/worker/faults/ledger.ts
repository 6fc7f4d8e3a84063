import { successorOf } from "./people.ts";

/** What people have been promised at one table, kept from the answers that they were given. */
export class Ledger {
  /**
   * Who was given a seat: `{ person, invited, seat, since }`. The seat is known once the game has
   * begun, and nothing from before `since` is owed to them.
   */
  places = [];
  resigned = new Set();
  /** `{ author, text, at, moveCount }`, oldest first. */
  chat = [];
  /** The log at the last check, and the state that replaying it gave. */
  lines = [];
  state = null;
  /** As last seen, or "closed". */
  status = "open";
  /** The checks have seen it over or closed. */
  done = false;
  cancelled = false;
  calledOff = false;
  wantsRematch = false;
  rematch = null;

  constructor({ id, proof }, game) {
    Object.assign(this, { id, game, seedHash: proof.seedHash, openedAt: Date.now() });
  }

  seat(person, invited = false) {
    this.unseat(person);
    this.places.push({ person, invited, since: Date.now() });
  }

  unseat(person) {
    this.places = this.places.filter((place) => place.person !== person);
  }

  /** More than one only while a merge is on its way here. */
  placesOf(person) {
    return this.places.filter((place) => successorOf(place.person) === person);
  }

  placeAt(seat) {
    return this.places.find((place) => place.seat === seat);
  }

  /** Someone here has merged or deleted their account, and the table may or may not know yet. */
  get isUnsettled() {
    return this.places.some(({ person }) => person.goneAt);
  }
}
