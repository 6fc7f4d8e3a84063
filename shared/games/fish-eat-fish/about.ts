import type { About } from "../../game.ts";
import * as m from "./about.messages.ts";

export const about: About = {
  id: "fish-eat-fish",
  get title() {
    return m.title();
  },
  get blurb() {
    return m.blurb();
  },
  seatCounts: [2, 3, 4, 5],
  usualSeats: 2,
  teams: [],
};
