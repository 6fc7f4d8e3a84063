import { pick } from "../../../shared/random.ts";
import { sightOf } from "../../../shared/self-play.ts";
import { insist } from "./network.ts";

/** The people at a table choose moves and plans as a bot would. Now and then one resigns. */
export async function actInGame({ random, network, people, tally }, ledger, { table, log }) {
  const { id, game } = ledger;
  for (const [seat, { profile, presence }] of table.seats.entries()) {
    const person = people.withId(profile?.id);
    if (!person || presence === "resigned") continue;
    if (presence === "absent") {
      await insist(() => person.act(id, "return"));
      for (const place of ledger.placesOf(person)) place.since = Date.now();
    } else if (random.below(tally.lacks("resignations") ? 60 : 600) === 0) {
      await insist(() => person.act(id, "resign"));
      ledger.resigned.add(seat);
      return tally.add("resignations");
    } else if (!network.isAwaitingAnswer(person, id)) {
      const sight = () => sightOf(game, table.play.state, seat, log);
      if (random.below(25) === 0) {
        await person.act(id, "plan", { plan: game.plans?.suggest(sight(), random) ?? null });
      } else if (table.play.turns.some((turn) => turn.seat === seat)) {
        const move = game.print(game.bot("medium", sight(), random));
        network.send(person, id, seat, { move, seen: log.length });
      }
    }
  }
}

/** Says a line in a lobby, a game or a finished game, and sometimes sends it again. */
export async function chat({ random, people, weather }, ledger, { table, log }) {
  const author = people.withId(pick(table.seats, random).profile?.id);
  if (!author) return;
  const text = `Line ${ledger.chat.length} of ours`;
  const say = () => insist(() => author.act(ledger.id, "chat", { id: text, text }));
  if ((await say()).status !== 200) return;
  ledger.chat.push({ author, text, at: Date.now(), moveCount: table.play ? log.length : null });
  if (weather.strikes("request repeated")) await say();
}
