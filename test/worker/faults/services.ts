import { expect } from "vitest";
import { usePushService } from "../support/push.ts";

const WORD_JOINER = "\u2060";

/** Gives people channels, each of which lists what it has been sent as `{ table, text, at }`. */
export function useServices() {
  const service = usePushService();
  return {
    async push(person) {
      const device = await service.subscribe(person);
      const { read } = device;
      device.read = async (bytes) => {
        const { tag, body } = (await read(bytes)).notification;
        return { table: tag, text: body, at: Date.now() };
      };
      return { kind: "push", received: device.received };
    },

    async webhook(person) {
      const url = `https://hooks.test/${person.id}`;
      const { received } = service.listen(url, (bytes) => {
        const { content } = JSON.parse(new TextDecoder().decode(bytes));
        const text = content.replaceAll(WORD_JOINER, "").replaceAll("\\", "");
        return { table: content.split("/").at(-1), text, at: Date.now() };
      });
      expect((await person.put("/api/me/webhook", { url, service: "discord" })).status).toBe(200);
      return { kind: "webhook", received };
    },
  };
}
