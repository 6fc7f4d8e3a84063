import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible } from "../support/axe.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite();
const { newPerson, signedIn } = useBrowser(server);

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test("a visitor gets the seat of someone kept out, and play begins when both are ready", async () => {
  const { page: host, api } = await signedIn("Ana", PHONE);
  const terms = {
    game: "fish-eat-fish",
    seats: 2,
    secondsPerMove: 10,
    bankSeconds: 300,
    readyCheck: true,
  };
  const { id } = await api.create(terms);
  await (await signUp("Ben")).join(id);
  await host.goto(`/g/${id}`);

  const visitor = await newPerson(PHONE);
  await visitor.goto(`/g/${id}`);
  await visitor.getByRole("textbox", { name: "Your name" }).fill("Chi");
  await button(visitor, "Ask for a seat").click();
  await button(visitor, "Withdraw my request").waitFor();

  await button(host, "Remove Ben").click();
  await host.getByRole("checkbox", { name: "Keep them out" }).check();
  await button(host, "Remove").click();
  await button(visitor, "Join the game").click();
  await visitor.getByText("Waiting for").waitFor();
  await expectAccessible(host, "a ready check");
  await button(host, "Let in Ben").click();
  await button(host, "Let in Ben").waitFor({ state: "detached" });
  await button(host, "I'm ready").click();
  await visitor.getByRole("timer").waitFor();

  const late = await newPerson(PHONE);
  await late.goto(`/g/${id}`);
  await button(late, "Want to play?").click();
  await button(late, "Start a table like this").click();
  await late.getByRole("textbox", { name: "Your name" }).fill("Dev");
  await button(late, "Create the game").click();
  await late.getByRole("heading", { name: "Invite your friends" }).waitFor();
  expect(await api.look(late.url().split("/g/")[1])).toMatchObject({
    ...terms,
    seats: [{ name: "Dev" }, { kind: "free" }],
  });
});
