// Fish on boardgame.io, with Longline's own rules. DATA_DIR chooses FlatFile over memory.
import { createRequire } from "node:module";
import { literature } from "../../../shared/games/literature/index.ts";
import { DEFAULTS } from "../../../shared/games/literature/options.ts";
import { randomFrom } from "../../../shared/random.ts";

const require = createRequire(import.meta.url);
const { INVALID_MOVE, ActivePlayers } = require("boardgame.io/core");
const { FlatFile, Origins, Server } = require("boardgame.io/server");

const fish = {
  name: "fish",
  disableUndo: true,
  setup({ ctx: { numPlayers }, random }) {
    const chance = randomFrom(() => Math.floor(random.Number() * 2 ** 32));
    const start = literature.deal(numPlayers, DEFAULTS, chance);
    return { state: literature.begin(numPlayers, DEFAULTS, start).value, event: null };
  },
  // Anyone may claim at any time, so the rules decide whose turn it is.
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    play: {
      client: false,
      move({ G, playerID }, notation) {
        const move = literature.parse(notation, DEFAULTS);
        const step = move.ok ? literature.apply(G.state, Number(playerID), move.value) : move;
        return step.ok ? step.value : INVALID_MOVE;
      },
    },
  },
  playerView: ({ G, playerID }) => ({
    view: literature.view(G.state, playerID ? Number(playerID) : null),
    event: G.event,
  }),
};

const dir = process.env.DATA_DIR;
const db = dir ? new FlatFile({ dir }) : undefined;
if (db) {
  // FlatFile does not pass these on. With its store's defaults a write waits in a queue.
  db.connect = () => db.games.init({ dir, writeQueue: false, expiredInterval: 0 });
}

const server = Server({ games: [fish], db, origins: [Origins.LOCALHOST] });
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
console.log(`boardgame.io is at http://127.0.0.1:${appServer.address().port}`);
