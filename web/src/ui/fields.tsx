import type { ComponentChildren } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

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

/**
 * The text of a field that is being typed in. It is reported when typing pauses or ends, and is replaced only by a value
 * that it does not itself stand for.
 */
function useTyping(value: string, onChange: (text: string) => void, tidy = (text: string) => text) {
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
  // Leaving the view or the page must not lose what was just typed.
  useLayoutEffect(() => {
    const leave = () => report.current();
    addEventListener('pagehide', leave);
    return () => {
      removeEventListener('pagehide', leave);
      leave();
    };
  }, []);
  useLayoutEffect(() => {
    if (value === tidy(reported.current)) return;
    reported.current = value;
    setText(value);
  }, [value]);
  const onInput = (event: { currentTarget: { value: string } }) => setText(event.currentTarget.value);
  return { value: text, onInput, onBlur: () => report.current(), spellcheck: false };
}

const tidyNumber = (text: string) => (text === '' ? '' : String(Number(text)));

export function TextField({ label, value, placeholder, step, onChange }: TextProps) {
  const typing = useTyping(value, onChange, step ? tidyNumber : undefined);
  // The step is for the arrows only, so a value between steps is not invalid.
  const kind = step ? ({ type: 'number', step, 'aria-invalid': false } as const) : ({ type: 'text' } as const);
  return (
    <Labelled label={label}>
      {(id) => <input {...kind} {...typing} id={id} placeholder={placeholder} autocomplete="off" />}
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

/** A comma with no space after it may be a decimal one, so it separates nothing. */
const numbersOf = (text: string) =>
  text
    .replaceAll('−', '-')
    .split(/(?:,\s|,$|[\s;])+/)
    .filter(Boolean)
    .map(Number);

/** Numbers with spaces between them. An empty list is `undefined`. */
export function NumbersField({
  label,
  value = [],
  placeholder,
  onChange,
}: FieldProps<readonly number[] | undefined> & Pick<TextProps, 'placeholder'>) {
  const report = (text: string) => onChange(numbersOf(text).length > 0 ? numbersOf(text) : undefined);
  const typing = useTyping(value.join(' '), report, (text) => numbersOf(text).join(' '));
  return (
    <Labelled label={label}>
      {(id) => <input {...typing} id={id} type="text" placeholder={placeholder} autocomplete="off" />}
    </Labelled>
  );
}

const linesOf = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** An entry to a line, so that one may hold commas and spaces. An empty list is `undefined`. */
export function ListField({ label, value = [], onChange }: FieldProps<readonly string[] | undefined>) {
  const report = (text: string) => onChange(linesOf(text).length > 0 ? linesOf(text) : undefined);
  const typing = useTyping(value.join('\n'), report, (text) => linesOf(text).join('\n'));
  return (
    <Labelled label={label}>{(id) => <textarea {...typing} id={id} rows={3} placeholder="One to a line" />}</Labelled>
  );
}

export function Checkbox({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
