// What the browser keeps: drafts and preferences, apart for each learner. A chat client's view has only memory.

const memory = new Map<string, string>();
let owner = "";

export function keepFor(learnerKey: string) {
  owner = learnerKey;
  memory.clear();
}

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(`${owner}:${name}`) ?? memory.get(name);
  } catch {
    return memory.get(name);
  }
}

/** With no `value`, forgets. */
export function keep(name: string, value?: string) {
  memory.delete(name);
  try {
    localStorage.removeItem(`${owner}:${name}`);
    if (value !== undefined) localStorage.setItem(`${owner}:${name}`, value);
  } catch {
    if (value !== undefined) memory.set(name, value);
  }
}

export function forgetAll() {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(`${owner}:`)) localStorage.removeItem(key);
  }
}
