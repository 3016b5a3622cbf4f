import type { ParseResponsesOptions } from 'ogive/io';
import { Select, TextField } from '../ui/fields.js';

type ListOption = 'missing' | 'ignore' | 'labels' | 'reverse';
type Role = 'person' | 'item' | 'answer';

interface ReadingOptionsProps {
  options: ParseResponsesOptions;
  onChange(options: ParseResponsesOptions): void;
  /** Why the file was refused, which may name an option. */
  error: unknown;
}

/** The settings of `parseResponses`. Each label has the option's own name, which errors refer to. */
export function ReadingOptions({ options, onChange, error }: ReadingOptionsProps) {
  const change = (part: ParseResponsesOptions) => onChange({ ...options, ...part });
  const list = (option: ListOption, label: string, placeholder: string) => {
    const read = (text: string) => {
      const entries = text
        .split(',')
        .map((entry) => entry.trim())
        .filter(Boolean);
      change({ [option]: entries.length > 0 ? entries : undefined });
    };
    return (
      <TextField
        label={`${label} (${option})`}
        placeholder={placeholder}
        value={options[option]?.join(', ') ?? ''}
        onChange={read}
      />
    );
  };
  const column = (role: Role) => (
    <TextField
      label={`Column of the ${role}`}
      placeholder="Automatic"
      value={options.columns?.[role] ?? ''}
      onChange={(name) => change({ columns: { ...options.columns, [role]: name.trim() || undefined } })}
    />
  );
  const asksForMore = error instanceof Error && /\bignore\b|columns\.|reverse/.test(error.message);
  return (
    <>
      <div class="fields wide">
        <Select
          label="Numbers are (coding)"
          value={options.coding ?? ''}
          options={[
            ['', 'Automatic'],
            ['positions', 'Positions of the options'],
            ['scores', 'Scores, already keyed'],
            ['labels', 'Labels of the options'],
          ]}
          onChange={(coding) => change({ coding: coding || undefined })}
        />
        <Select
          label="Lowest answer (countFrom)"
          value={String(options.countFrom ?? '')}
          options={[
            ['', 'Automatic'],
            ['0', '0'],
            ['1', '1'],
          ]}
          onChange={(lowest) => change({ countFrom: lowest ? (Number(lowest) as 0 | 1) : undefined })}
        />
        {list('missing', 'No-answer codes', 'Such as -9, 99')}
      </div>
      <details open={asksForMore || undefined}>
        <summary>More about the file</summary>
        <div class="fields wide">
          {list('ignore', 'Columns to pass over', 'Such as age, sex')}
          {list('labels', 'Answer words, lowest first', 'Such as never, often')}
          {list('reverse', 'Items to turn round', 'Their ids')}
          {column('person')}
          {column('item')}
          {column('answer')}
        </div>
      </details>
    </>
  );
}
