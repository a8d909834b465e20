import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import type { IconName } from "../components/Icon";
import type { Route } from "./router";
import type { Session } from "./session";

export interface Screen {
  /** The first part of its address. */
  name: string;
  component: ComponentType<Route>;
  /** Its place in the menu. `label` is a message's key. */
  menu?: { icon: IconName; label: string; isFor?(session: Session): boolean };
  /** The screen whose menu entry stands for this one. */
  under?: string;
  /** Whether it is shown to someone who is not signed in. */
  isPublic?: boolean;
}

export function useTitle(title?: string) {
  useEffect(() => {
    document.title = title ? `${title} · Quantum Tutor` : "Quantum Tutor";
  }, [title]);
}
