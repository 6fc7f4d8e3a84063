import type { About } from "../../game.ts";
import * as m from "./about.messages.ts";
import { teamName } from "./teams.ts";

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
  teams: Object.defineProperties(["", ""], {
    0: { get: () => teamName(0) },
    1: { get: () => teamName(1) },
  }),
};
