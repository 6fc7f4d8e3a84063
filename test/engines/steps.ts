import { Client } from "../support/api.ts";
import type { Tab } from "./tab.ts";

const CIRCLE = "[aria-label^='The sea'] button";
const CARD = "[aria-label='Your cards'] button";

export const confirm = (tab: Tab) => tab.click("button", /^Confirm$/);

/** Leaves the app for a plain file of the same site, which has no sockets and renews no cookie. */
export const lookAway = (tab: Tab, origin: string) => tab.driver.goto(`${origin}/icons/badge.png`);

/** Signs a new player in, and gives the same device through the API. */
export async function signIn(tab: Tab, origin: string, name: string) {
  await lookAway(tab, origin);
  const token = await tab.driver.evaluate(async (body) => {
    const headers = { "content-type": "application/json" };
    return (await (await fetch("/api/me", { method: "POST", headers, body })).json()).token;
  }, JSON.stringify({ name }));
  return new Client(origin, token);
}

/** Attacks with the first stack that has prey within reach, and slides if none has. */
async function pickStackMove(tab: Tab) {
  await tab.read(CIRCLE, /can move/);
  const stacks = (await tab.labels(CIRCLE, /can move/)).length;
  for (let stack = 0; stack < stacks; stack++) {
    await tab.click(CIRCLE, /can move/, stack);
    await tab.read(CIRCLE, /picked/);
    if ((await tab.labels(CIRCLE, /attack it/)).length > 0) return tab.click(CIRCLE, /attack it/);
    if (stack < stacks - 1) await tab.click(CIRCLE, /picked/);
  }
  await tab.click(CIRCLE, /slide here/);
}

/** Fish Eat Fish: waits for this player's move, and makes one of the kind that the page asks for. */
export async function takeTurn(tab: Tab, card: "first" | "last") {
  const [task] = /Your move: .*/.exec(await tab.read("body", /Your move: /)) ?? [""];
  if (task.includes("place")) await tab.click(CIRCLE, /place here/);
  else if (task.includes("card")) await tab.click(`${CARD}:${card}-of-type`);
  else await pickStackMove(tab);
  await confirm(tab);
}

/** Fish: asks the first opponent for the first card on offer. */
export async function ask(tab: Tab) {
  await tab.read("body", /Your (move|turn)/);
  await tab.click("[aria-label='Your hand'] button", /, missing$/);
  await tab.click("[aria-label='The table'] button", /can be picked/);
  await confirm(tab);
}

/** Fish: names the first teammate for each card that is not in hand, which leaves the claim ready. */
export async function fillClaim(tab: Tab, halfSuit: string) {
  await tab.click("button", /^Claim$/);
  await tab.click("dialog[open] button", new RegExp(`^${halfSuit}$`));
  await tab.read("dialog[open] [aria-label^='Who holds']");
  const firstChoices = "dialog[open] [aria-label^='Who holds'] label:first-of-type";
  for (const row of (await tab.labels(firstChoices)).keys()) {
    await tab.click(firstChoices, undefined, row);
  }
}
