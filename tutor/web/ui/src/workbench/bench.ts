// One circuit being worked on. The editor holds the text and its history; all else follows from the server's preview.

import { isolateHistory, redoDepth, undoDepth } from "@codemirror/commands";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { batch, computed, effect, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Notice } from "../api/preview";
import { type Arguments, call, Refusal, serverAway } from "../api/tools";
import type { Edit } from "../circuit/edits";
import { type Outline, outlineOf } from "../circuit/outline";
import { operands } from "../circuit/syntax";
import { language } from "../shell/messages";
import { keep, recall } from "../shell/storage";
import { editorExtensions, showMarks, showNotices } from "./editor";

const TYPING_MS = 150;

export class Bench {
  readonly view: EditorView;
  readonly text = signal("");
  /** Of the last text that loaded. */
  readonly outline = signal<Outline | undefined>(undefined);
  readonly errors = signal<Notice[]>([]);
  readonly warnings = signal<Notice[]>([]);
  readonly refusal = signal<Refusal | undefined>(undefined);
  readonly history = signal({ undo: false, redo: false });
  /** Left out, the state shown follows the end of the circuit. */
  readonly chosenStep = signal<number | undefined>(undefined);
  readonly wantsDetails = signal(false);
  /** More arguments for the preview: `initial_state`, `inputs`. */
  readonly given = signal<Arguments>({});
  /** The index of an operation. */
  readonly selected = signal<number | undefined>(undefined);
  readonly pointedLine = signal<number | undefined>(undefined);
  readonly blamedLines = signal<number[]>([]);

  readonly step = computed(() => {
    const preview = this.outline.value?.preview;
    return Math.min(this.chosenStep.value ?? preview?.unmeasured_step ?? 0, preview?.num_steps ?? 0);
  });
  readonly isCurrent = computed(() => this.outline.value?.text === this.text.value);
  /** The diagram is of an older text, and will be until the text is mended or the server is back. */
  readonly isStuck = computed(() => !this.isCurrent.value && (this.errors.value.length > 0 || !!this.refusal.value));

  #asked = "";
  #askedStep = "";
  #asking?: Promise<void>;
  #typing?: ReturnType<typeof setTimeout>;
  #edits = Promise.resolve();
  #toSelect?: { at: number; qubit?: number };
  #effects: (() => void)[];

  constructor(
    readonly starter: string,
    private readonly draftName?: string,
  ) {
    const doc = (draftName && recall(draftName)) ?? starter;
    const listener = EditorView.updateListener.of((update) => update.docChanged && this.#changed(update));
    this.view = new EditorView({ doc, extensions: [editorExtensions(this), listener] });
    this.text.value = this.view.state.doc.toString();
    this.#effects = [
      effect(() => {
        for (const watched of [this.chosenStep, this.wantsDetails, this.given, language]) watched.value;
        if (!serverAway.value) queueMicrotask(() => this.refresh());
      }),
      effect(() => {
        const selected = this.outline.value?.items[this.selected.value ?? -1]?.operation.line;
        const [pointed, blamed] = [this.pointedLine.value ?? selected, this.blamedLines.value];
        queueMicrotask(() => showMarks(this.view, pointed, blamed));
      }),
    ];
  }

  dispose() {
    for (const stop of this.#effects) stop();
    clearTimeout(this.#typing);
    this.view.destroy();
  }

  give(more: Arguments) {
    this.given.value = { ...this.given.peek(), ...more };
  }

  /** The values given to the inputs that the circuit has now. */
  inputs(): Record<string, string> | undefined {
    const names = this.outline.value?.preview.inputs ?? [];
    const given = Object.entries(this.given.value.inputs ?? {}).filter(([name]) => names.includes(name));
    return given.length ? Object.fromEntries(given) : undefined;
  }

  /** As one change, which can be undone. */
  setText(text: string) {
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
    void this.refresh();
  }

  /**
   * Waits for the preview of the present text, since `make` counts places in it. The edited operation is then
   * selected, on `qubit` if it is one of several. An edit that `continues` another is undone with it.
   */
  edit(
    make: (outline: Outline) => Edit | undefined,
    { qubit, continues }: { qubit?: number; continues?: boolean } = {},
  ) {
    const apply = async () => {
      await this.refresh();
      const outline = this.outline.peek();
      const edit = outline && this.isCurrent.peek() ? make(outline) : undefined;
      if (!edit) return;
      this.#toSelect = edit.at === undefined ? undefined : { at: edit.at, qubit };
      const before = this.text.peek();
      const grouping = continues ? { userEvent: "input.type.compose" } : { annotations: isolateHistory.of("before") };
      this.view.dispatch({ changes: edit.changes, ...grouping });
      if (outline && this.text.peek() === before) this.#select(outline);
      await this.refresh();
    };
    this.#edits = this.#edits.then(apply, apply);
    return this.#edits;
  }

  /** Once the gestures made so far are in the text. */
  async settledText(): Promise<string> {
    await this.#edits;
    return this.text.peek();
  }

  /** Previews go one at a time, each for the newest text: a late one cannot overwrite a newer one. */
  refresh(): Promise<void> {
    clearTimeout(this.#typing);
    this.#asking ??= this.#ask().finally(() => {
      this.#asking = undefined;
    });
    return this.#asking;
  }

  #changed({ state }: ViewUpdate) {
    const text = state.doc.toString();
    if (this.draftName) keep(this.draftName, text === this.starter ? undefined : text);
    batch(() => {
      this.text.value = text;
      this.history.value = { undo: undoDepth(state) > 0, redo: redoDepth(state) > 0 };
      this.blamedLines.value = [];
      this.pointedLine.value = undefined;
      if (!this.#toSelect) this.selected.value = undefined;
    });
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => this.refresh(), TYPING_MS);
  }

  async #ask() {
    for (;;) {
      const [text, step, details] = [this.text.peek(), this.chosenStep.peek(), this.wantsDetails.peek()];
      if (!text && !this.draftName && !this.starter) return;
      const asked = JSON.stringify([text, this.given.peek(), language.peek()]);
      if (asked === this.#asked && this.#hasStep()) return;
      try {
        const preview = await call("preview_circuit", { circuit: text, step, details, ...this.given.peek() });
        this.#asked = asked;
        this.#askedStep = JSON.stringify([step, details]);
        this.#show(preview.valid ? outlineOf({ text, preview }) : undefined, text, preview.errors, preview.warnings);
      } catch (error) {
        // Going back to the last text must ask again, to take this refusal away.
        this.#asked = "";
        this.refusal.value = Refusal.from(error);
        if (text === this.text.peek()) return;
      }
    }
  }

  /** Whether the last preview holds all that there is to show of the present step. */
  #hasStep(): boolean {
    const [preview, step, details] = [this.outline.peek()?.preview, this.step.peek(), this.wantsDetails.peek()];
    if (this.#askedStep === JSON.stringify([this.chosenStep.peek(), details])) return true;
    return !!preview?.states.some((state) => state.step === step) && (!details || preview.details?.step === step);
  }

  #show(outline: Outline | undefined, text: string, errors: Notice[], warnings: Notice[]) {
    batch(() => {
      this.refusal.value = undefined;
      // A gate added or removed is there to be seen; an angle may be turned while an earlier step is watched.
      if (outline && outline.preview.num_steps !== this.outline.peek()?.preview.num_steps)
        this.chosenStep.value = undefined;
      if (outline) this.outline.value = outline;
      if (text !== this.text.peek()) return;
      this.errors.value = errors;
      this.warnings.value = warnings;
      showNotices(this.view, errors, warnings);
      if (this.#toSelect) this.#select(outline);
    });
  }

  #select(outline?: Outline) {
    const { at = -1, qubit } = this.#toSelect ?? {};
    const index = outline?.items.findIndex(
      ({ statement, operation }) =>
        statement &&
        statement.from <= at &&
        at < statement.to &&
        (qubit === undefined || operands(operation).includes(qubit)),
    );
    this.selected.value = index === -1 ? undefined : index;
    this.#toSelect = undefined;
  }
}

/** With a `draftName`, changes are kept in the browser and come back with the page. */
export function useBench(starter: string, draftName?: string): Bench {
  const bench = useMemo(() => new Bench(starter, draftName), [starter, draftName]);
  useEffect(() => () => bench.dispose(), [bench]);
  return bench;
}
