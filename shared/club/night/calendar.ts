import { LIMITS } from "../../limits.ts";
import { oneLine } from "../../protocol/text.ts";
import { offsetAt } from "../../local-time.ts";
import { DAY, MINUTE } from "../../time.ts";
import * as m from "./messages.ts";
import type { Night } from "./night.ts";
import { WEEK } from "./schedule.ts";

/** A file must spell out its zone's changes of the clocks, so a weekly series has an end. */
const WEEKS = 104;
const LINE_BYTES = 75;

/** A club's game night as an iCalendar file (RFC 5545). A later file replaces an earlier one's event. */
export function calendarOf(
  club: { readonly id: string; readonly name: string },
  night: Night,
  site: string,
  now: number,
): string {
  const { zone, weekly, startsAt } = night;
  const link = `${site}/c/${club.id}`;
  const title = text(m.calendarTitle({ club: club.name }));
  const times = weekly
    ? [`DTSTART;TZID=${zone}:${stamp(wallOf(night))}`, `RRULE:FREQ=WEEKLY;COUNT=${WEEKS}`]
    : [`DTSTART:${stamp(startsAt)}Z`];
  const event = [
    `UID:night-${club.id}@${new URL(site).hostname}`,
    `SEQUENCE:${night.rev}`,
    `DTSTAMP:${stamp(now)}Z`,
    ...times,
    `DURATION:PT${LIMITS.night.hours}H`,
    `SUMMARY:${title}`,
    `DESCRIPTION:${text(m.calendarNote({ link }))}`,
    `URL:${link}`,
    ...block("VALARM", [
      "ACTION:DISPLAY",
      `DESCRIPTION:${title}`,
      `TRIGGER:-PT${LIMITS.night.earlyMinutes}M`,
    ]),
  ];
  return block("VCALENDAR", [
    "VERSION:2.0",
    "PRODID:-//Longline//Game night//EN",
    ...(weekly ? zoneRules(zone, startsAt - DAY) : []),
    ...block("VEVENT", event),
  ])
    .map((line) => `${folded(line)}\r\n`)
    .join("");
}

/** The time that was set, even on a night when the clocks skip it. */
function wallOf({ start, startsAt }: Night): number {
  const first = Date.parse(`${start}Z`);
  return first + Math.round((startsAt - first) / WEEK) * WEEK;
}

function zoneRules(zone: string, from: number): string[] {
  const changes = Array.from({ length: WEEKS }, (_, week) => from + week * WEEK)
    .filter((time) => offsetAt(zone, time) !== offsetAt(zone, time + WEEK))
    .map((time) => changeBetween(zone, time, time + WEEK));
  const rules = [from, ...changes].flatMap((time) => {
    const [before, after] = [offsetAt(zone, time - MINUTE), offsetAt(zone, time)];
    return block(after > before ? "DAYLIGHT" : "STANDARD", [
      `DTSTART:${stamp(time + before)}`,
      `TZOFFSETFROM:${offset(before)}`,
      `TZOFFSETTO:${offset(after)}`,
    ]);
  });
  return block("VTIMEZONE", [`TZID:${zone}`, ...rules]);
}

/** The first minute on the new offset. */
function changeBetween(zone: string, before: number, after: number): number {
  if (after - before <= MINUTE) return after;
  const middle = before + Math.floor((after - before) / MINUTE / 2) * MINUTE;
  return offsetAt(zone, middle) === offsetAt(zone, before)
    ? changeBetween(zone, middle, after)
    : changeBetween(zone, before, middle);
}

function block(name: string, lines: readonly string[]): string[] {
  return [`BEGIN:${name}`, ...lines, `END:${name}`];
}

function stamp(time: number): string {
  return new Date(time).toISOString().slice(0, 19).replace(/[-:]/g, "");
}

function offset(span: number): string {
  return (span < 0 ? "-" : "+") + stamp(Math.abs(span)).slice(9, 13);
}

function text(value: string): string {
  return oneLine(value).replace(/[\\;,]/g, "\\$&");
}

/** A long line goes on after a break and a space, never in the middle of a character. */
function folded(line: string): string {
  const encoder = new TextEncoder();
  const parts = [""];
  for (const character of line) {
    const longer = parts[parts.length - 1] + character;
    if (encoder.encode(longer).length > LINE_BYTES) parts.push(` ${character}`);
    else parts[parts.length - 1] = longer;
  }
  return parts.join("\r\n");
}
