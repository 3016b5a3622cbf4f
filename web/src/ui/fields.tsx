import type { ComponentChildren } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';

/** Long enough that "0.25" is not first taken as "0", and short enough to feel live. */
const TYPING_PAUSE_MS = 200;

interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: NoInfer<T>): void;
}

function Labelled({ label, children }: { label: string; children(id: string): ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

export type Choices<T> = readonly (readonly [value: T, label: string])[];

export function Select<T extends string>({
  label,
  value,
  options,
  onChange,
}: FieldProps<T> & { options: Choices<NoInfer<T>> }) {
  return (
    <Labelled label={label}>
      {(id) => (
        <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
          {options.map(([each, text]) => (
            <option key={each} value={each}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

interface TextProps extends FieldProps<string> {
  placeholder?: string;
  /** Makes it a number input whose arrows move by this much. */
  step?: number;
}

/** Reports its text when typing pauses or ends. `value` is only what it starts with; a new `key` resets it. */
export function TextField({ label, value, placeholder, step, onChange }: TextProps) {
  const [text, setText] = useState(value);
  const reported = useRef(value);
  const report = useRef(() => {});
  report.current = () => {
    if (text !== reported.current) onChange(text);
    reported.current = text;
  };
  useEffect(() => {
    const timer = setTimeout(() => report.current(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  // The step is for the arrows only, so a value between steps is not invalid.
  const kind = step ? ({ type: 'number', step, 'aria-invalid': false } as const) : ({ type: 'text' } as const);
  return (
    <Labelled label={label}>
      {(id) => (
        <input
          {...kind}
          id={id}
          defaultValue={value}
          placeholder={placeholder}
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => setText(event.currentTarget.value)}
          onBlur={() => report.current()}
        />
      )}
    </Labelled>
  );
}

/** An empty field is `undefined`. */
export function NumberField({
  value,
  onChange,
  step = 1,
  ...rest
}: FieldProps<number | undefined> & Pick<TextProps, 'placeholder' | 'step'>) {
  const report = (text: string) => onChange(text === '' ? undefined : Number(text));
  return <TextField {...rest} step={step} value={String(value ?? '')} onChange={report} />;
}

export function Checkbox({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
