import "./school.css";
import type { Screen } from "../shell/screen";
import type { Session } from "../shell/session";
import { Account } from "./Account";
import { AssignedQuestions, Assignments } from "./Assignments";
import { Consent, Invitation, SignIn, SignUp } from "./Entry";
import { ClassScreen } from "./teaching/Class";
import { Classes } from "./teaching/Classes";

const inSchool = () => document.documentElement.dataset.signIn === "sign-in";
const forRole = (role: Session["role"]) => (session: Session) => inSchool() && session.role === role;

export const SCHOOL_SCREENS: Screen[] = [
  {
    name: "assignments",
    component: Assignments,
    menu: { icon: "calendar", label: "classroom-assignments", isFor: forRole("learner") },
  },
  { name: "assigned", component: AssignedQuestions, under: "assignments" },
  {
    name: "classes",
    component: Classes,
    menu: { icon: "people", label: "classroom-classes", isFor: forRole("teacher") },
  },
  { name: "class", component: ClassScreen, under: "classes" },
  { name: "account", component: Account, menu: { icon: "key", label: "classroom-account", isFor: inSchool } },
  { name: "sign-in", component: SignIn, isPublic: true },
  { name: "join", component: SignUp, isPublic: true },
  { name: "invitation", component: Invitation, isPublic: true },
  { name: "consent", component: Consent },
];
