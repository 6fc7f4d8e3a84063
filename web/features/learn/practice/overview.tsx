import { type Element, For } from "solid-js";
import { Menu } from "./menu.tsx";
import * as m from "./messages.ts";
import { Page } from "../../shell/page.tsx";
import { PRACTICE } from "../../../games/practice.ts";

export default function Overview(): Element {
  return (
    <Page
      title={m.title()}
      banner={
        <>
          <h1>{m.title()}</h1>
          <p>{m.blurb()}</p>
        </>
      }
    >
      <div class="page-columns">
        <For each={PRACTICE}>{(practice) => <Menu practice={practice} />}</For>
      </div>
    </Page>
  );
}
