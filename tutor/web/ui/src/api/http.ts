import { signal } from "@preact/signals";
import { language, t } from "../shell/messages";
import { syntax } from "../shell/preferences";
import { Refusal, serverAway, type Transport } from "./tools";

const RETRY_MS = 1500;

export const signedOut = signal(false);

/** A GET, or a POST of `body` as JSON. Throws nothing but `Refusal`. */
export async function request<Result>(path: string, body?: unknown, method?: string): Promise<Result> {
  const address = new URL(path, document.baseURI);
  address.searchParams.set("lang", language.peek());
  const sent =
    body === undefined ? {} : { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  let response: Response;
  let result: Result & Refusal;
  try {
    response = await fetch(address, { method: method ?? (body === undefined ? "GET" : "POST"), ...sent });
    result = await response.json();
  } catch {
    void awaitServer();
    throw new Refusal("server_away", t("page-away-retry"));
  }
  if (response.status === 401) signedOut.value = true;
  if (!response.ok) throw new Refusal(result.code, result.message, result.errors);
  return result;
}

export const overHttp: Transport = (tool, given) => request(`api/tools/${tool}?syntax=${syntax.peek() ?? ""}`, given);

async function awaitServer() {
  if (serverAway.peek()) return;
  serverAway.value = true;
  while (serverAway.peek()) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    // A proxy answers 5xx for a server that is still away.
    serverAway.value = await fetch("api/session").then(
      (response) => response.status >= 500,
      () => true,
    );
  }
}
