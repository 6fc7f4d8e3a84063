import { createSignal } from "solid-js";

const twoColumns = matchMedia("(width >= 56rem) and (height >= 30rem)");
const [wide, setWide] = createSignal(twoColumns.matches);
twoColumns.addEventListener("change", () => setWide(twoColumns.matches));

/** Whether there is room for a column beside the board. A large phone on its side lacks the height. */
export { wide };
