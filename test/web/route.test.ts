import { expect, test } from "vitest";
import { routeOf } from "../../web/route.ts";

const ID = "abcdEFGH01234567";

test.each(["", "/", ".", ")", ").", ",", "!", "'", "_", "*", "]", ">", "”", "。", "…"])(
  "a game's link opens it with %j on its end",
  (tail) => {
    for (const section of ["g", "review"]) {
      const { pathname } = new URL(`https://example.com/${section}/${ID}${tail}`);
      expect(routeOf(pathname)).toEqual({ section, name: ID });
    }
  },
);

test("other paths are read whole", () => {
  expect(routeOf("/rules/fish-eat-fish")).toEqual({ section: "rules", name: "fish-eat-fish" });
  expect(routeOf(`/g/${ID}/more`).section).toBe("");
});
