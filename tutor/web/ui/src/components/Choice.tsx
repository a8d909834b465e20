import { useId } from "preact/hooks";

interface Props<Value> {
  label: string;
  options: [value: Value, text: string][];
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** One of a few. Radio buttons, so that the browser gives the keys. */
export function Choice<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(([each, text]) => (
        <label key={each}>
          <input type="radio" name={name} checked={each === value} onChange={() => onChange(each)} />
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}
