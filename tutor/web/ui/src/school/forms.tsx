import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../api/hooks";
import { Dialog } from "../components/Dialog";
import { Refused } from "../components/Status";
import { t } from "../shell/messages";

interface FormProps {
  submit: string;
  /** Gets each named field's text. What was typed stays if it throws. */
  onSubmit(values: Record<string, string>, form: HTMLFormElement): Promise<unknown>;
  beside?: ComponentChildren;
  isDanger?: boolean;
  children?: ComponentChildren;
}

export function Form({ submit, onSubmit, beside, isDanger, children }: FormProps) {
  const sending = useAction();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        void sending.run(() => onSubmit(Object.fromEntries(new FormData(form)) as Record<string, string>, form));
      }}
    >
      {children}
      <Refused refusal={sending.refusal} />
      <div class="actions">
        <button type="submit" class={isDanger ? "button primary danger" : "button primary"} aria-busy={sending.busy}>
          {submit}
        </button>
        {beside}
      </div>
    </form>
  );
}

export function Field({ label, ...input }: { label: string } & ComponentProps<"input">) {
  return (
    <label class="field">
      <span>{label}</span>
      <input required {...input} />
    </label>
  );
}

export function NewPassword({ name = "password" }) {
  return (
    <Field label={t("classroom-new-password")} name={name} type="password" minLength={10} autocomplete="new-password" />
  );
}

/** A button that opens a form in a dialog. */
export function Asking({ label, title, ...form }: { label: string; title: string } & FormProps) {
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  const cancel = (
    <button type="button" class="button" onClick={close}>
      {t("page-cancel")}
    </button>
  );
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setIsOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          <Form {...form} beside={cancel} onSubmit={(...sent) => form.onSubmit(...sent).then(close)} />
        </Dialog>
      )}
    </>
  );
}

/** A button that acts at once, and says so if it is refused. */
export function Act({ label, kind = "", act }: { label: string; kind?: string; act(): Promise<unknown> }) {
  const acting = useAction();
  return (
    <>
      <button type="button" class={`button ${kind}`} aria-busy={acting.busy} onClick={() => acting.run(act)}>
        {label}
      </button>
      <Refused refusal={acting.refusal} />
    </>
  );
}

/** Without HTTPS there is no clipboard, but the text is still selected. */
export function Copyable({ label, text }: { label: string; text: string }) {
  const [copied, setCopied] = useState<string>();
  return (
    <div class="copyable">
      <input readOnly value={text} aria-label={label} onFocus={(event) => event.currentTarget.select()} />
      <button
        type="button"
        class="button"
        onClick={({ currentTarget }) => {
          currentTarget.parentElement?.querySelector("input")?.focus();
          void navigator.clipboard?.writeText(text).then(() => setCopied(text), console.warn);
        }}
      >
        {t(copied === text ? "classroom-copied" : "classroom-copy")}
      </button>
    </div>
  );
}
