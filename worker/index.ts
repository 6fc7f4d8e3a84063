import { app } from "./app.ts";

export { Club } from "./club/club.ts";
export { Mailbox } from "./mail/mailbox.ts";
export { Pairing } from "./pairing/pairing.ts";
export { Player } from "./player/player.ts";
export { Queue } from "./queue/queue.ts";
export { Table } from "./table/table.ts";

export default { fetch: app.fetch };
