import type { Element } from "solid-js";
import { RulesInForce } from "../ui/rules-in-force.tsx";
import { type Tab, Tabs } from "../ui/tabs.tsx";
import { Log, type LogProps } from "./log.tsx";
import { rulesAddress } from "./sitting.ts";

/** Everything beside the board: a column on a desktop, a sheet on a phone. */
export function SidePanel(props: LogProps): Element {
  const tabs: Tab[] = [
    { label: "Log", content: () => <Log {...props} /> },
    {
      label: "Rules",
      content: () => (
        <div class="flow">
          <p>{props.sitting.ui.rulebook.blurb}</p>
          <RulesInForce
            rulebook={props.sitting.ui.rulebook}
            options={props.sitting.scene.options}
          />
          <a class="button" href={rulesAddress(props.sitting.scene)}>
            How to play
          </a>
        </div>
      ),
    },
  ];
  return <Tabs label="About this game" tabs={tabs} />;
}
