import { once } from "node:events";
import type { Sight } from "../../shared/game.ts";
import type { Subscription } from "../../shared/protocol/requests.ts";
import type { Client } from "../support/api.ts";
import { connect, hangUp, socketTo } from "./contenders/longline.ts";

export interface Phone {
  readonly client: Client;
  readonly subscription: Subscription;
}

/**
 * Makes the requests of a page that is opened from a notification, moves once, and is closed.
 * Gives the seats that are awaited then.
 */
export async function visit(
  { client, subscription }: Phone,
  id: string,
  choose: (sight: Sight) => string,
) {
  await (await client.request("GET", `/g/${id}`)).text();
  await client.home();
  const { you, view, log, moveCount } = await client.look(`${id}?since=0`);
  const list = socketTo(client, "/api/me/live");
  await once(list, "open");
  await client.home();
  await client.pushKey();
  await client.subscribe(subscription);
  const saved = Promise.withResolvers();
  const line = await connect(client, id, moveCount, saved.resolve);
  await client.call("GET", `/api/games/${id}/talk`);
  line.send(choose({ seat: you!, view: view!, log }));
  await saved.promise;
  await Promise.all([line.close(), hangUp(list)]);
  return line.scene().waitingOn;
}
