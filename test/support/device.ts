import type { Page } from "playwright-core";

/** Waits until the service worker has the whole build and answers for this page. */
export async function installed(page: Page) {
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    if (serviceWorker.controller) return;
    await new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
  });
}

/** Every record in one of the app's databases. */
export function records(page: Page, name: "homes" | "tables" | "outbox") {
  return page.evaluate(async (store) => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) =>
        request.addEventListener("success", () => resolve(request.result)),
      );
    const databases = await indexedDB.databases();
    if (!databases.some((known) => known.name === `longline-${store}`)) return [];
    const database = await result(indexedDB.open(`longline-${store}`));
    return result(database.transaction(store).objectStore(store).getAll());
  }, name);
}

/** Takes these fields out of every record in a database, at any depth. */
export function dropFields(page: Page, name: "homes" | "tables", fields: string[]) {
  return page.evaluate(
    async ([store, dropped]) => {
      const opening = indexedDB.open(`longline-${store}`);
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const transaction = opening.result.transaction(store, "readwrite");
      const walk = transaction.objectStore(store).openCursor();
      walk.addEventListener("success", () => {
        if (!walk.result) return;
        const text = JSON.stringify(walk.result.value);
        walk.result.update(
          JSON.parse(text, (key, value) => (dropped.includes(key) ? undefined : value)),
        );
        walk.result.continue();
      });
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    },
    [name, fields] as const,
  );
}

/** All that the device keeps for a player, as text. */
export async function everythingKept(page: Page) {
  return JSON.stringify([
    await records(page, "homes"),
    await records(page, "tables"),
    await records(page, "outbox"),
    await page.evaluate(() => Object.entries(localStorage)),
  ]);
}
