// The chat client around the view: it shows a tool's call, passes on ours, and tells the model what happens here.

import { App, type McpUiHostContext } from "@modelcontextprotocol/ext-apps";
import { signal } from "@preact/signals";
import { type Arguments, Refusal, setTransport } from "../api/tools";

type ToolResult = Awaited<ReturnType<App["callServerTool"]>>;

export const given = signal<Arguments>({});
export const shown = signal<Arguments | Refusal | undefined>(undefined);

let app: App;

export async function connect() {
  app = new App({ name: "quantum-tutor", version: "1" });
  app.ontoolinput = (input) => {
    given.value = input.arguments ?? {};
  };
  app.ontoolresult = (result) => {
    shown.value = contentOf(result);
  };
  app.onhostcontextchanged = follow;
  setTransport(async (name, values) => {
    const content = contentOf(await app.callServerTool({ name, arguments: JSON.parse(JSON.stringify(values)) }));
    if (content instanceof Refusal) throw content;
    return content;
  });
  await app.connect();
  follow(app.getHostContext());
}

/** Starts no turn: the model reads the latest of these with the learner's next message. */
export function tellModel(facts: Arguments) {
  if (!app.getHostCapabilities()?.updateModelContext) return;
  const text = `What the learner has done in the Quantum Tutor view:\n${JSON.stringify(facts)}`;
  app.updateModelContext({ content: [{ type: "text", text }] }).catch(console.warn);
}

function follow(context?: McpUiHostContext) {
  if (context?.theme) document.documentElement.style.colorScheme = context.theme;
}

function contentOf(result: ToolResult): Arguments | Refusal {
  if (!result.isError) return (result.structuredContent ?? {}) as Arguments;
  const [block] = result.content;
  const text = block?.type === "text" ? block.text : "";
  try {
    const { code, message, errors } = JSON.parse(text);
    return new Refusal(code, message, errors);
  } catch {
    // The client's own refusal, in plain words.
    return new Refusal("failed", text);
  }
}
