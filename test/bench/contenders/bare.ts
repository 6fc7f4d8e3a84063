import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";
import { literature } from "../../../shared/games/literature/index.ts";
import { DEFAULTS } from "../../../shared/games/literature/options.ts";
import { seededRandom } from "../../../shared/random.ts";
import type { Result } from "../../../shared/refusal.ts";
import { matchOn, moveId, SEATS, type Contender } from "../match.ts";

function must<T>(result: Result<T>) {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

/** The bare object knows no rules, so its clients keep the game, off the clock. */
export function bare(url: string): Contender {
  const random = seededRandom(2);
  return {
    name: "bare object",
    newMatch() {
      const id = randomUUID();
      const start = literature.deal(SEATS.length, DEFAULTS, random);
      let state = must(literature.begin(SEATS.length, DEFAULTS, start));
      let unapplied: string | null = null;
      return matchOn(async (seat, heard) => {
        const socket = new WebSocket(`${url}/api/${id}`);
        socket.on("message", (data: Buffer) => {
          JSON.parse(data.toString());
          heard(data.length);
        });
        await once(socket, "open");
        return {
          view() {
            if (unapplied) {
              const move = must(literature.parse(unapplied, DEFAULTS));
              state = must(literature.apply(state, state.turn!, move)).state;
              unapplied = null;
            }
            return literature.view(state, seat);
          },
          send(move) {
            unapplied = move;
            socket.send(JSON.stringify({ id: moveId(), seen: state.moveCount, move }));
          },
          close: () => socket.close(),
        };
      });
    },
  };
}
