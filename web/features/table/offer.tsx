import { createSignal, type Element, onSettled, Show, untrack } from "solid-js";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import type { Result } from "../../../shared/refusal.ts";
import { restApplies } from "../../../shared/table/time/rest.ts";
import { putSleep } from "../../client/account.ts";
import { useClient } from "../../client/index.ts";
import { IconButton } from "../../ui/icon.tsx";
import { recall, remember } from "../../ui/stored.ts";
import { toast } from "../../ui/toast.tsx";
import { timeOfDay } from "../../ui/when.ts";
import { hasLastingWayIn } from "../account/identity.ts";
import { createNewLink, RecoverySheet } from "../account/recovery-sheet.tsx";
import { browserZone, cityOf, sleepOf, USUAL_SLEEP } from "../account/zone.ts";
import { usePush } from "../push/push.ts";
import { turnOn } from "../push/subscription.ts";
import * as m from "./offer.messages.ts";

const LAST_OFFERED = "last-offered";

interface Topic {
  /** Where this device keeps the answer. */
  readonly key: string;
  readonly name: string;
  readonly question: string;
  readonly action: string;
  /** What to say once it is done, unless a sheet says it. */
  readonly done?: string;
  isDue(): boolean | Promise<boolean>;
  accept(): Promise<Result<unknown>>;
}

/**
 * After a move among friends, at most one thing that would help while the player is away. One that is
 * ignored gives way to the next at a later visit, and one that is answered is not offered again.
 */
export default function Offer(props: { readonly scene: Scene }): Element {
  const client = useClient();
  const push = usePush();
  const made = createNewLink();
  const [topic, setTopic] = createSignal<Topic | null>(null);
  const [busy, setBusy] = createSignal(false);

  const topics = ({ secondsPerMove }: Scene): Topic[] => [
    {
      key: "answered:push",
      name: m.notifications(),
      question: m.pushOffer(),
      action: m.turnOn(),
      done: m.pushIsOn(),
      isDue: () => push.state() === "off",
      accept: () => turnOn(push),
    },
    {
      key: "answered:sleep",
      name: m.sleepHours(),
      question: m.sleepOffer({ from: timeOfDay(USUAL_SLEEP.from), to: timeOfDay(USUAL_SLEEP.to) }),
      action: m.turnOn(),
      done: m.sleepIsOn({ city: cityOf(browserZone()) }),
      isDue() {
        const rest = client.home()?.rest;
        return secondsPerMove !== null && rest !== undefined && !sleepOf(rest);
      },
      accept: () =>
        client.changeHome((finished) =>
          putSleep(client.api, { zone: browserZone(), sleep: USUAL_SLEEP }, finished),
        ),
    },
    {
      key: `answered:recovery:${client.home()?.player.id}`,
      name: m.recoveryLink(),
      question: m.recoveryOffer(),
      action: m.getLink(),
      async isDue() {
        const account = await client.api.getAccount();
        const isSafe = account.ok && hasLastingWayIn(account.value);
        // Or every visit would fetch the account to learn the same.
        if (isSafe) remember(this.key, "yes");
        return account.ok && !isSafe;
      },
      accept: made.make,
    },
  ];

  async function choose(scene: Scene): Promise<void> {
    const withFriends = scene.seats.filter(({ kind }) => kind === "person").length > 1;
    if (!withFriends || !restApplies(scene.secondsPerMove)) return;
    const all = topics(scene);
    const next = all.findIndex(({ key }) => key === recall(LAST_OFFERED)) + 1;
    for (const one of [...all.slice(next), ...all.slice(0, next)]) {
      if (recall(one.key) !== null || !(await one.isDue())) continue;
      remember(LAST_OFFERED, one.key);
      return void setTopic(one);
    }
  }
  onSettled(() => void untrack(() => choose(props.scene)));

  function answer({ key }: Topic, word: "yes" | "no"): void {
    remember(key, word);
    setTopic(null);
  }

  async function accept(one: Topic): Promise<void> {
    setBusy(true);
    const result = await one.accept();
    setBusy(false);
    if (!result.ok) return toast(result.message);
    if (!one.done) return;
    toast(one.done);
    answer(one, "yes");
  }

  return (
    <Show when={topic()}>
      {(one) => (
        <section class="table-notice table-offer" aria-label={one().name}>
          <p>{one().question}</p>
          <Show when={made.link() === null} fallback={<RecoverySheet made={made} />}>
            <button type="button" class="button" disabled={busy()} onClick={() => accept(one())}>
              {one().action}
            </button>
          </Show>
          <IconButton name="close" label={m.noThanks()} onClick={() => answer(one(), "no")} />
        </section>
      )}
    </Show>
  );
}
