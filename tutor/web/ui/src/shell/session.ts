import { signal } from "@preact/signals";
import { request, signedOut } from "../api/http";
import type { Language } from "./messages";
import { applyPreferences, type SyntaxName } from "./preferences";
import { keepFor } from "./storage";

export interface Session {
  learner: string;
  role: "learner" | "teacher";
  language: Language;
  syntax: SyntaxName;
  /** Tells this learner's drafts from others' in the same browser. */
  storage_key: string;
  /** The names of the reference pages. */
  reference: string[];
}

export const session = signal<Session | undefined>(undefined);

/** At the start, and again after signing in. */
export async function openSession(): Promise<Session> {
  const opened = await request<Session>("api/session");
  keepFor(opened.storage_key);
  applyPreferences(opened.language);
  session.value = opened;
  signedOut.value = false;
  return opened;
}
