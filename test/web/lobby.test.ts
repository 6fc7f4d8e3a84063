import { expect, test } from "vitest";
import type { Scene } from "../../shared/protocol/snapshot.ts";
import { heading, progress } from "../../web/features/lobby/status.ts";

const free = { kind: "free" };
const here = (label: string) => ({ kind: "person", name: "Sam", label, presence: "here" });
const invited = (label: string) => ({ ...here(label), presence: "invited" });

test.each([
  [
    "a visitor is invited by the host's label",
    { seats: [here("Sam 1"), here("Sam 2"), free], you: null },
    "Sam 1 invites you to Fish",
    "One seat is free. Sam 1 starts the game once the table is full.",
  ],
  [
    "the host of a full table may start",
    { seats: [here("Ana"), here("Ben")], you: 0, autoStart: true },
    "Fish",
    "Every seat is taken. Start when you like.",
  ],
  [
    "a rematch names who declined and who has not answered",
    {
      seats: [here("Ana"), invited("Ben"), invited("Chi"), free, free],
      you: 1,
      declined: ["Dev", "Eli"],
      autoStart: true,
    },
    "Ana invites you to a rematch of Fish",
    "Dev and Eli declined. Waiting for you and Chi to accept. 2 seats are free. The game starts when the table is full.",
  ],
  [
    "a removed player is told so",
    { seats: [here("Ana"), free], you: null, removed: true },
    "You were removed from this table",
    "The host freed your seat. You can join again while there is room.",
  ],
  [
    "a removed player is promised no seat at a full table",
    { seats: [here("Ana"), here("Chi")], you: null, removed: true },
    "You were removed from this table",
    "The host freed your seat.",
  ],
])("%s", (_, fields, ...words) => {
  const scene = { host: 0, declined: [], autoStart: false, ...fields } as unknown as Scene;
  expect([heading(scene, "Fish"), progress(scene)]).toEqual(words);
});
