import { createSignal } from "solid-js";

const twoColumns = matchMedia("(width >= 56rem)");
const [wide, setWide] = createSignal(twoColumns.matches);
twoColumns.addEventListener("change", () => setWide(twoColumns.matches));

/** Whether there is room for a column beside the board. */
export { wide };
