import type { AnswerMapping, Mapping, ParseResponsesOptions, TableLayout } from 'ogive/io';
import { type Choices, ListField, NumberField, Select } from '../ui/fields.js';

const SEPARATORS: Choices<NonNullable<TableLayout['separator']> | ''> = [
  ['', 'Automatic'],
  [',', 'Comma'],
  [';', 'Semicolon'],
  ['\t', 'Tab'],
  ['|', 'Bar'],
  [' ', 'Space'],
];

const ENCODINGS: Choices<string> = [
  ['utf-8', 'UTF-8'],
  ['windows-1252', 'Western (Windows)'],
  ['utf-16le', 'Unicode text (UTF-16)'],
  ['windows-1250', 'Central European'],
  ['windows-1251', 'Cyrillic'],
  ['shift_jis', 'Japanese'],
  ['gbk', 'Chinese'],
];

interface SettingsProps<Options> {
  options: Options;
  /** Absent if no table was found. */
  mapping?: Mapping;
  onChange(change: Partial<Options>): void;
}

/** Where the table is. A change forgets the columns' roles, which were given by position. */
export function LayoutSettings({
  options,
  mapping,
  onChange,
}: SettingsProps<Partial<TableLayout> & { columns?: unknown }>) {
  return (
    <>
      <Select
        label="Encoding"
        value={options.encoding ?? 'utf-8'}
        options={ENCODINGS}
        onChange={(encoding) => onChange({ encoding })}
      />
      {mapping?.separator !== null && (
        <Select
          label="Separator"
          value={options.separator ?? ''}
          options={SEPARATORS}
          onChange={(separator) => onChange({ separator: separator || undefined, columns: undefined })}
        />
      )}
      <NumberField
        label="Header row (0 if none)"
        placeholder={mapping ? String(mapping.headerRow) : 'Automatic'}
        value={options.headerRow}
        onChange={(headerRow) => onChange({ headerRow, columns: undefined })}
      />
    </>
  );
}

/** What the answers mean. */
export function CodingSettings({ options, mapping, onChange }: SettingsProps<ParseResponsesOptions>) {
  const hasBank = Boolean((mapping as AnswerMapping | undefined)?.items);
  const list = (option: 'missing' | 'labels' | 'reverse', label: string) => (
    <ListField
      label={label}
      value={options[option]?.map(String)}
      onChange={(entries) => onChange({ [option]: entries })}
    />
  );
  return (
    <>
      <Select
        label="Lowest answer"
        value={String(options.countFrom ?? '')}
        options={[
          ['', 'Automatic'],
          ['0', '0'],
          ['1', '1'],
        ]}
        onChange={(first) => onChange({ countFrom: first === '' ? undefined : (Number(first) as 0 | 1) })}
      />
      <Select
        label="Numbers stand for"
        value={options.coding ?? ''}
        options={[
          ['', 'Automatic'],
          ['scores', 'Scores'],
          ['positions', 'The option chosen'],
          ['labels', 'Labels'],
        ]}
        onChange={(coding) => onChange({ coding: coding || undefined })}
      />
      {(!hasBank || options.categories !== undefined) && (
        <NumberField
          label="Answers per item"
          placeholder="Automatic"
          value={options.categories}
          onChange={(categories) => onChange({ categories })}
        />
      )}
      {list('missing', 'Codes for no answer')}
      {list('labels', 'Labels, lowest first')}
      {list('reverse', 'Items to reverse')}
    </>
  );
}
