import { useEffect, useRef, useState } from "preact/hooks";
import { language } from "../shell/messages";
import { Refusal, serverAway } from "./tools";

export interface Loaded<Value> {
  value?: Value;
  refusal?: Refusal;
  reload(): void;
}

/** Loads again when `key` or the language changes, or the server comes back. A late answer is dropped. */
export function useLoad<Value>(load: () => Promise<Value>, key = ""): Loaded<Value> {
  const [outcome, setOutcome] = useState<{ key: string; value?: Value; refusal?: Refusal }>();
  const [round, setRound] = useState(0);
  const reload = () => setRound((count) => count + 1);
  const mayRetry = outcome?.refusal?.code === "server_away" && !serverAway.value;
  useEffect(() => {
    if (mayRetry) reload();
  }, [mayRetry]);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setOutcome({ key, value }),
      // What is already shown stays.
      (error) =>
        wanted && setOutcome((last) => ({ ...(last?.key === key && last), key, refusal: Refusal.from(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [key, round, language.value]);
  return { ...(outcome?.key === key && outcome), reload };
}

export interface Action {
  busy: boolean;
  refusal?: Refusal;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Work that a button starts: one at a time, so that a double click sends once. */
export function useAction(): Action {
  const running = useRef(false);
  const [status, setStatus] = useState<{ busy: boolean; refusal?: Refusal }>({ busy: false });
  async function run(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setStatus({ busy: true });
    try {
      await work();
      setStatus({ busy: false });
    } catch (error) {
      setStatus({ busy: false, refusal: Refusal.from(error) });
    }
    running.current = false;
  }
  return { ...status, run };
}
