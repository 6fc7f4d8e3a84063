import * as fc from "fast-check";
import { expect, test } from "vitest";
import { afterWaking, nextAwake, wakingBetween } from "../../../shared/table/time/rest.ts";
import { DAY, HOUR, MINUTE, spanInWords } from "../../../shared/time.ts";

const at = Date.parse;
const sleeper = (zone, from = "23:00", to = "07:00", holiday = null) => ({
  zone,
  sleep: { from, to },
  holiday,
});

test.each([
  [
    "an ordinary night",
    sleeper("Europe/Paris"),
    "2027-01-10T22:00+01:00",
    "2027-01-11T08:00+01:00",
  ],
  [
    "the night that clocks go forward",
    sleeper("Europe/Paris"),
    "2027-03-27T22:00+01:00",
    "2027-03-28T08:00+02:00",
  ],
  [
    "the night that clocks go back",
    sleeper("America/New_York"),
    "2027-11-06T22:00-04:00",
    "2027-11-07T08:00-05:00",
  ],
  [
    "a change of half an hour",
    sleeper("Australia/Lord_Howe"),
    "2027-10-02T22:00+10:30",
    "2027-10-03T08:00+11:00",
  ],
  [
    "a bedtime that is skipped",
    sleeper("Europe/Paris", "02:30"),
    "2027-03-28T01:30+01:00",
    "2027-03-28T08:00+02:00",
  ],
  [
    "a sleep by day",
    sleeper("Asia/Kathmandu", "09:00", "17:00"),
    "2027-01-10T08:00+05:45",
    "2027-01-10T18:00+05:45",
  ],
  [
    "a start while asleep",
    sleeper("Pacific/Kiritimati"),
    "2027-01-10T03:00+14:00",
    "2027-01-10T09:00+14:00",
  ],
])("two waking hours run past %s", (_, rest, start, end) => {
  expect(new Date(afterWaking(rest, at(start), 2 * HOUR))).toEqual(new Date(end));
});

test("a holiday that ends at night runs on into the morning", () => {
  const rest = sleeper("UTC", "23:00", "07:00", {
    from: at("2027-01-10T12:00Z"),
    to: at("2027-01-13T02:00Z"),
  });
  expect(nextAwake(rest, at("2027-01-10T11:00Z"))).toBe(at("2027-01-10T11:00Z"));
  expect(nextAwake(rest, at("2027-01-11T11:00Z"))).toBe(at("2027-01-13T07:00Z"));
});

test("the waking time up to a deadline is the time that was allowed", () => {
  const minutes = (most) => fc.nat(most).map((count) => count * MINUTE);
  const zones = fc.constantFrom("UTC", "Europe/London", "America/Santiago", "Pacific/Chatham");
  const property = fc.property(
    zones,
    minutes(525_600),
    minutes(20_000),
    minutes(9000),
    (zone, into, span, leave) => {
      const start = at("2027-01-01T00:00Z") + into;
      const rest = sleeper(zone, "22:30", "08:30", {
        from: start + leave,
        to: start + leave + 2 * DAY,
      });
      expect(wakingBetween(rest, start, afterWaking(rest, start, span))).toBe(span);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([
  [12_000, "12 seconds"],
  [14.4 * HOUR, "14 hours"],
  [DAY, "1 day"],
  [1.4 * DAY, "33 hours"],
  [-5, "0 seconds"],
])("%i ms is %s", (span, words) => expect(spanInWords(span)).toBe(words));
