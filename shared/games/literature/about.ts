import type { About } from "../../game.ts";
import * as m from "./about.messages.ts";

export const about: About = {
  id: "literature",
  get title() {
    return m.title();
  },
  get blurb() {
    return m.blurb();
  },
  seatCounts: [4, 6, 8],
  usualSeats: 6,
  hasMaster: true,
  // Each name is worded when it is read, since most readers only count them.
  teams: Object.defineProperties(["", ""], { 0: { get: m.kelp }, 1: { get: m.coral } }),
};
