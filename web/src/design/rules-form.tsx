import type { Bank, Design } from 'ogive';
import { useState } from 'preact/hooks';
import { scoredItems } from '../banks/defaults.js';
import { Checkbox, ListField, NumberField, NumbersField, Select } from '../ui/fields.js';
import type { Rules } from '../workspace/things.js';
import { ruleAt, withRule } from './edit-design.js';
import { MORE_FIELDS, mainFields, type RuleField } from './rule-fields.js';

type SetRule = (path: string, value: unknown) => void;

function Field({ field, value, set }: { field: RuleField; value: unknown; set: SetRule }) {
  const { path, label, control, empty = 'Off' } = field;
  const onChange = (next: unknown) => set(path, next);
  const list = value === undefined ? undefined : [value].flat();
  if (typeof control === 'number') {
    return <NumberField label={label} step={control} placeholder={empty} value={value as number} onChange={onChange} />;
  }
  if (control === 'numbers') {
    return <NumbersField label={label} placeholder={empty} value={list as number[]} onChange={onChange} />;
  }
  if (control === 'ids') return <ListField label={label} value={list?.map(String)} onChange={onChange} />;
  if (control === 'sets') {
    const asSets = (lines?: readonly string[]) => lines?.map((line) => line.split('|'));
    const lines = list?.map((ids) => [ids].flat().join('|'));
    return <ListField label={label} value={lines} onChange={(next) => onChange(asSets(next))} />;
  }
  const chosen = (value as string) ?? control[0][0];
  return <Select label={label} value={chosen} options={control} onChange={(next) => onChange(next || undefined)} />;
}

function ContentWeights({ bank, content, set }: { bank: Bank; content: Design['content']; set: SetRule }) {
  const groups = [...new Set(scoredItems(bank).flatMap(({ group }) => group ?? []))];
  if (groups.length < 2 && !content) return null;
  const equal = Object.fromEntries(groups.map((group) => [group, 1]));
  return (
    <fieldset>
      <legend>Content</legend>
      <Checkbox
        label="Balance groups"
        value={Boolean(content)}
        onChange={(isOn) => set('content', isOn ? equal : undefined)}
      />
      {content &&
        groups.map((group) => (
          <NumberField
            key={group}
            label={`${group} weight`}
            placeholder="0"
            value={content[group] || undefined}
            onChange={(weight) => set('content', { ...content, [group]: weight ?? 0 })}
          />
        ))}
    </fieldset>
  );
}

interface RulesFormProps {
  bank: Bank;
  rules: Rules;
  onChange(change: (rules: Rules) => Rules): void;
}

export function RulesForm({ bank, rules: { design, ceiling }, onChange }: RulesFormProps) {
  const [isOpen, setOpen] = useState(false);
  const set: SetRule = (path, value) =>
    onChange((rules) => ({ ...rules, design: withRule(rules.design, bank, path, value) }));
  // A rule that has a value is shown even where it does not apply, so that it can be taken out.
  const isShown = ({ path, applies }: RuleField) =>
    ruleAt(design, path) !== undefined || (applies?.(design, bank) ?? true);
  const fieldsets = (sections: Record<string, RuleField[]>) =>
    Object.entries(sections).map(([heading, fields]) => (
      <fieldset key={heading}>
        <legend>{heading}</legend>
        {fields.filter(isShown).map((field) => (
          <Field key={field.path} field={field} value={ruleAt(design, field.path)} set={set} />
        ))}
        {heading === 'Exposure' && (
          <NumberField
            label="Ceiling, 0 to 1"
            step={0.05}
            placeholder="Off"
            value={ceiling}
            onChange={(next) => onChange((rules) => ({ ...rules, ceiling: next }))}
          />
        )}
        {heading === 'Exposure' && design.exposure && (
          <button type="button" class="link" onClick={() => set('exposure', undefined)}>
            Remove the loaded exposure parameters
          </button>
        )}
      </fieldset>
    ));
  return (
    <>
      {fieldsets(mainFields(bank))}
      <ContentWeights bank={bank} content={design.content} set={set} />
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>More rules</summary>
        <div class="stack">{isOpen && fieldsets(MORE_FIELDS)}</div>
      </details>
    </>
  );
}
