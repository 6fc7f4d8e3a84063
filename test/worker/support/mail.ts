import { createExecutionContext, waitOnExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect } from "vitest";
import { app } from "../../../worker/app.ts";
import { SITE, stranger } from "./api.ts";
import { pass } from "./clock.ts";
import { inboxes } from "./smtp.ts";

export function inboxOf(person, address = `${person.id}@example.org`) {
  const inbox = {
    address,
    received: [],
    answer: () => "delivered",
    /** The mails that have come since the last call. */
    take: () => inbox.received.splice(0),
  };
  inboxes.set(address, inbox);
  return inbox;
}

export const keyIn = ({ text }) => /#key=(\S+)/.exec(text)[1];
export const gamesIn = ({ text }) => Array.from(text.matchAll(/\/g\/(\w+)/g), ([, id]) => id);

/** For `pass`, when no table matters. */
export const alone = (...people) => ({ id: "none", people });

export async function confirmed(person, inbox = inboxOf(person)) {
  await person.put("/api/me/email", { address: inbox.address });
  await pass(0, alone(person));
  const answer = await stranger.post("/api/me/email/confirm", { key: keyIn(inbox.take()[0]) });
  expect(answer.status, answer.text).toBe(200);
  return inbox;
}

/** Asks for a link to sign in, waits for the work that follows the answer, and gives what came. */
export async function signInMail(inbox, scene, { site = SITE, ...body } = {}) {
  const context = createExecutionContext();
  const request = { method: "POST", body: JSON.stringify({ address: inbox.address, ...body }) };
  const answer = await app.request(`${site}/api/sign-in/email`, request, env, context);
  expect([answer.status, await answer.text()]).toEqual([204, ""]);
  await waitOnExecutionContext(context);
  await pass(0, scene);
  return inbox.take();
}
