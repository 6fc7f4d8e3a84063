import { test } from "vitest";
import { expectAccessible } from "../support/axe.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { useSite } from "../support/site.ts";
import { tourFish, tourFishEatFish } from "./board-states.ts";

const { server } = useSite();
const { newPerson } = useBrowser(server);

test.for([
  { game: "Fish Eat Fish", tour: tourFishEatFish },
  { game: "Fish", tour: tourFish },
])(
  "every state of $game is accessible, with a full table of awkward names",
  { timeout: 120_000 },
  async ({ tour }) => {
    const page = await newPerson(PHONE);
    await tour(page, server.url, (state) => expectAccessible(page, state));
  },
);
