import { createEffect, createMemo, createSignal } from "solid-js";
import type { Advice } from "../../../shared/protocol/snapshot.ts";
import { isAwaited } from "../../../shared/scene.ts";
import type { Planning } from "../../games/game-ui.ts";
import { toast } from "../../ui/toast.tsx";
import { isPlaying, type Visit } from "../visit/visit.ts";

/** Joins a board's planning to the server. */
export function createPlanning(visit: Visit): Planning {
  /** The position to be advised on, or `false` if no advice is wanted. */
  const position = createMemo(
    () => isPlaying(visit.scene) && !isAwaited(visit.scene) && `${visit.scene.moveCount}`,
  );
  const question = createMemo(() => position() && position() + JSON.stringify(visit.scene.plan));
  const [advice, setAdvice] = createSignal<Advice | null>(() => (position(), null));
  createEffect(
    () => question() && { connection: visit.connection },
    (asking) => {
      let wanted = true;
      if (asking) void asking.connection.advice().then((got) => wanted && setAdvice(got));
      return () => void (wanted = false);
    },
  );

  let queue = Promise.resolve(true);
  let unanswered = 0;
  /** The plan that the next save begins from. */
  let from: object | null = null;

  function save(plan: object | null): Promise<boolean> {
    const { connection, scene } = visit;
    if (unanswered++ === 0) from = scene.plan;
    return (queue = queue.then(async () => {
      const result = await connection.act("plan", { plan, from, offTurn: true });
      // If part of the plan has played meanwhile, a save built on it must be refused.
      if (result.ok) from = result.value.moveCount === scene.moveCount ? result.value.plan : plan;
      else {
        toast(result.message);
        if (result.code === "changed") await connection.refetch();
      }
      unanswered--;
      return result.ok;
    }));
  }

  return { save, advice };
}
