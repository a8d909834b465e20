// Every component calls tools through here, so that the same ones work over HTTP and inside a chat client.

import { signal } from "@preact/signals";
import type { Notice } from "./preview";
import type { Results } from "./results";

export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly errors: Notice[] = [],
  ) {
    super(message);
  }

  static from(error: unknown): Refusal {
    return error instanceof Refusal ? error : new Refusal("failed", String(error));
  }
}

export type Arguments = Record<string, unknown>;
export type Transport = (tool: string, given: Arguments) => Promise<unknown>;

/** What could not be loaded is loaded again when this turns back to false. */
export const serverAway = signal(false);

let transport: Transport;

export function setTransport(chosen: Transport) {
  transport = chosen;
}

export function call<Tool extends keyof Results>(tool: Tool, given: Arguments = {}): Promise<Results[Tool]> {
  return transport(tool, given) as Promise<Results[Tool]>;
}

/** False inside a chat client, which has the tools but no other route and no other screen. */
export function serverIsHttp(): boolean {
  return document.documentElement.dataset.host !== "chat";
}
