import type { Env } from "./env.ts";
import type { Player } from "./player/player.ts";
import type { Table } from "./table/table.ts";

export function tableOf(env: Env, id: string): DurableObjectStub<Table> {
  return env.TABLE.getByName(id);
}

export function playerOf(env: Env, id: string): DurableObjectStub<Player> {
  return env.PLAYER.getByName(id);
}
