import { SCHOOL_SCREENS } from "../school";
import type { Screen } from "../shell/screen";
import { Attempts } from "./Attempts";
import { Home } from "./Home";
import { LessonScreen } from "./Lesson";
import { ExerciseScreen } from "./places";
import { Practice, Review, Test } from "./Review";
import { Runs } from "./Runs";
import { Sandbox } from "./Sandbox";
import { Reference, Search } from "./Search";
import { Uninvited } from "./Uninvited";

export const SCREENS: Screen[] = [
  { name: "", component: Home, menu: { icon: "map", label: "page-home" } },
  { name: "course", component: Home, under: "" },
  { name: "lesson", component: LessonScreen, under: "" },
  { name: "exercise", component: ExerciseScreen, under: "" },
  { name: "review", component: Review, menu: { icon: "review", label: "page-review" } },
  { name: "practice", component: Practice, under: "review" },
  { name: "test", component: Test, under: "" },
  { name: "sandbox", component: Sandbox, menu: { icon: "flask", label: "page-sandbox" } },
  { name: "attempts", component: Attempts, menu: { icon: "list", label: "page-attempts" } },
  { name: "runs", component: Runs, menu: { icon: "chip", label: "page-runs" } },
  { name: "search", component: Search },
  { name: "reference", component: Reference },
  { name: "uninvited", component: Uninvited, isPublic: true },
  ...SCHOOL_SCREENS,
];
