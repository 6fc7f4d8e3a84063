import { expect } from "vitest";

/** The part of a turn's time that is left when its reminder is due. */
const REMINDER_SHARE = 0.2;

/** What is owed is worked out from the log and the ledger, not from the outbox. */
export function checkNotifications(ledger, disk, scene, tally) {
  for (const place of ledger.places) {
    if (ledger.resigned.has(place.seat)) continue;
    for (const { kind, at, saying = /./ } of owedTo(place, ledger, disk, scene)) {
      if (at <= place.since) continue;
      for (const channel of place.person.channels) {
        const since = channel.received.filter((one) => one.table === ledger.id && one.at >= at);
        expect(
          since.map(({ text }) => text),
          `A notification is lost: ${kind} by ${channel.kind}`,
        ).toContainEqual(expect.stringMatching(saying));
        tally.add("checked: notifications by webhook", Number(channel.kind === "webhook"));
      }
      tally.add(`checked: ${kind}`);
    }
  }
}

/** A device keeps one notification a game, so for a turn or a line of chat any later one will do. */
function* owedTo({ seat, person, presence }, ledger, { table, log }, scene) {
  if (scene.status === "over" && !ledger.done && log.length > 0)
    yield { kind: "result notifications", at: log.at(-1).at, saying: /\b(wins?|draw)\b/ };
  if (presence !== "here") return;

  const turn = table.play.turns.find((one) => one.seat === seat);
  if (turn?.from > 0) yield { kind: "turn notifications", at: log[turn.from - 1].at };

  const deadline = scene.deadlines[scene.waitingOn.indexOf(seat)];
  const remindAt = deadline - scene.secondsPerMove * 1000 * REMINDER_SHARE;
  if (deadline && remindAt <= Date.now())
    yield { kind: "reminders", at: remindAt, saying: /Time is running out/ };

  const line = ledger.chat.at(-1);
  if (!turn && line?.moveCount === log.length && line.author !== person && !line.author.goneAt)
    if (scene.status === "playing") yield { kind: "chat notifications", at: line.at };
}

export function checkSilence({ goneAt = Infinity, channels }) {
  const late = channels.flatMap(({ received }) => received.filter(({ at }) => at > goneAt));
  expect(late, "An account that is gone was notified").toEqual([]);
}
