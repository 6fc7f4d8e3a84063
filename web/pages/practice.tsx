import { type Element, lazy } from "solid-js";
import { Course } from "../features/learn/practice/course.tsx";

const Overview = lazy(() => import("../features/learn/practice/overview.tsx"));

export default function PracticePage(props: { readonly exercise?: string }): Element {
  return <>{props.exercise ? <Course id={props.exercise} /> : <Overview />}</>;
}
