import { createMemo, createSignal } from "solid-js";
import type { GameTypes } from "../../shared/game.ts";
import { createStored } from "../ui/stored.ts";
import type { PlannerProps } from "./game-ui.ts";
import { alike, type Edit, rebased } from "./plan-edit.ts";

interface PlanDraft<Plan> {
  /** What the planner shows: the unsaved plan, or else the saved one. */
  plan(): Plan;
  /** Whether that has been edited. The saved plan goes on playing meanwhile. */
  edited(): boolean;
  saving(): boolean;
  edit(change: Partial<Plan>): void;
  /** Goes back to the saved plan, and never touches it. */
  undo(): void;
  /** Saves `plan`, or deletes the saved plan with `null`. If that is refused, the edits stay. */
  save(plan: Plan | null): Promise<void>;
}

/**
 * Edits to a plan, which this device keeps until they are saved or undone. Every part of a plan is
 * optional, and `trimmed` leaves out the empty ones.
 */
export function createPlanDraft<T extends GameTypes>(
  props: Pick<PlannerProps<T>, "scene" | "onPlan">,
  trimmed: (plan: T["plan"]) => T["plan"] | null,
  /** What the planner shows before any edit. */
  begun: () => T["plan"] = () => props.scene.plan ?? {},
): PlanDraft<T["plan"]> {
  const [stored, store] = createStored(() => `plan:${props.scene.id}`);
  const [saving, setSaving] = createSignal(false);
  const saved = (): T["plan"] => props.scene.plan ?? {};
  const plan = createMemo((): T["plan"] => {
    const edit: Edit<T["plan"]> | null = JSON.parse(stored() ?? "null");
    return edit ? rebased(edit, saved()) : begun();
  });
  const edited = createMemo(() => !alike(trimmed(plan()), trimmed(begun())));

  function edit(change: Partial<T["plan"]>): void {
    store(JSON.stringify({ from: saved(), to: { ...plan(), ...change } }));
  }

  async function save(next: T["plan"] | null): Promise<void> {
    if (saving()) return;
    setSaving(true);
    const sent = stored();
    const taken = await props.onPlan(next);
    if (taken && stored() === sent) store(null);
    setSaving(false);
  }

  return { plan, edited, saving, edit, undo: () => store(null), save };
}
