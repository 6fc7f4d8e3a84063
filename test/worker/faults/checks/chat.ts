import { expect } from "vitest";
import { successorOf } from "../people.ts";

/** Each line is there once and in order, unless its author or their heir deleted their account. */
export async function checkChat({ id, places, chat }, tally) {
  if (places.length === 0 || chat.length === 0) return;
  const { json } = await places[0].person.get(`/api/games/${id}/talk`);
  const due = chat.filter(({ author }) => successorOf(author));
  expect(
    json.chat.map(({ text }) => text),
    "A chat is wrong",
  ).toEqual(due.map(({ text }) => text));
  tally.add("checked: chat lines", due.length);
}
