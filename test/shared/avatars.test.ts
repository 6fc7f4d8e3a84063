import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { AVATARS } from "../../shared/avatars.ts";
import { avatarsOf } from "../../shared/seat-avatars.ts";

test("the sprite draws every avatar", () => {
  const sprite = readFileSync("web/public/avatars.svg", "utf8");
  expect([...sprite.matchAll(/<symbol id="(\w+)"/g)].map(([, id]) => id)).toEqual(AVATARS);
});

test("eight players of one name get eight creatures, and none takes one that was chosen", () => {
  const [usual] = avatarsOf([{ name: "Ana" }]);
  const others = Array.from({ length: 7 }, () => ({ name: "Ana" }));
  const avatars = avatarsOf([...others, { name: "Ana", avatar: usual }]);
  expect(new Set(avatars).size).toBe(8);
  expect(avatars[7]).toBe(usual);
});
