import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { TUNES } from "../../web/ui/sound/tunes.ts";
import { useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";
import { sitAs } from "./board-states.ts";
import { circles } from "./fish-eat-fish-steps.ts";

const { server, signUp } = useSite();
const { newPerson } = useBrowser(server);

/** Notes the pitch of each note that the page starts. The real oscillator still plays it. */
async function listen(page: Page) {
  const heard: number[] = [];
  await page.exposeFunction("hear", (pitch: number) => heard.push(pitch));
  await page.addInitScript(() => {
    window.OscillatorNode = class extends OscillatorNode {
      override start(when?: number) {
        Reflect.get(window, "hear")(this.frequency.value);
        super.start(when);
      }
    };
  });
  return heard;
}

const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
  }, hidden);

const pitches = (...sounds: (keyof typeof TUNES)[]) =>
  sounds.flatMap((sound) => TUNES[sound].map(({ pitch }) => pitch));

test("a move is heard only if it is made in sight with the switch on, which is remembered", async () => {
  const players = [await signUp("Ana"), await signUp("Ben")];
  const id = await startGame(players);
  const [seat] = (await players[0].look(id)).waitingOn;
  const [you, rival] = [players[seat], players[1 - seat]];
  const page = await newPerson();
  const heard = await listen(page);
  const sound = page.getByRole("switch", { name: "Sound" });
  async function place(player: typeof you, circle: string) {
    await player.move(id, `place ${circle}`);
    await circles(page, new RegExp(`^${circle}.*last move`)).waitFor();
  }

  await you.move(id, "place a1");
  await sitAs(page, you, id);
  await page.getByRole("heading", { level: 2 }).first().click();
  await setHidden(page, true);
  await place(rival, "b1");
  await place(you, "c1");
  await setHidden(page, false);
  await place(rival, "d1");
  await expect.poll(() => heard, { timeout: 10_000 }).toEqual(pitches("tap", "turn"));

  await sound.click();
  await page.reload();
  expect(await sound.isChecked()).toBe(false);
  await page.getByRole("heading", { level: 2 }).first().click();
  await place(you, "e1");
  await sound.click();
  await expect.poll(() => heard, { timeout: 10_000 }).toEqual(pitches("tap", "turn", "turn"));
});

test("the four-colour deck gives each suit its own colour, in an open game and after a reload", async () => {
  const players = await Promise.all(["Ana", "Ben", "Chi", "Dev"].map(signUp));
  const table = await newPerson();
  await sitAs(table, players[0], await startGame(players, { game: "literature" }));
  const colours = () =>
    table
      .locator(".lit-fan .lit-pip")
      .evaluateAll((pips) => new Set(pips.map((pip) => getComputedStyle(pip).color)).size);
  await expect.poll(colours, { timeout: 10_000 }).toBe(2);

  const settings = await table.context().newPage();
  await settings.goto("/settings");
  await settings.getByRole("switch", { name: "Four-colour deck" }).check();
  await expect.poll(colours, { timeout: 10_000 }).toBe(4);
  await table.reload();
  await expect.poll(colours, { timeout: 10_000 }).toBe(4);
});
