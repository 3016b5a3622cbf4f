import type { Bank, Criterion } from 'ogive';
import { scoredItems } from '../banks/defaults.js';
import { ESTIMATORS } from '../ui/estimators.js';
import { Checkbox, type Choices, NumberField, Select } from '../ui/fields.js';
import { groupsOf, isRandom, type Rules } from './rules.js';

const CRITERIA: Choices<Criterion> = [
  ['MFI', 'MFI: most information'],
  ['MPWI', 'MPWI: posterior-weighted'],
  ['MLWI', 'MLWI: likelihood-weighted'],
  ['MEI', 'MEI: expected information'],
  ['MEPV', 'MEPV: least expected variance'],
  ['KL', 'KL: Kullback-Leibler'],
  ['KLP', 'KLP: posterior Kullback-Leibler'],
  ['progressive', 'Progressive'],
  ['proportional', 'Proportional'],
  ['random', 'Random'],
  ['order', 'Bank order'],
];
const RIGHT_WRONG_CRITERIA: Choices<Criterion> = [
  ['bOpt', 'bOpt: nearest difficulty'],
  ['thOpt', 'thOpt: nearest peak'],
  ['GDI', 'GDI: global discrimination'],
  ['GDIP', 'GDIP: posterior discrimination'],
];

type NumberRule = Exclude<keyof Rules, 'method' | 'criterion' | 'content'>;

interface RulesFormProps {
  bank: Bank;
  rules: Rules;
  onChange(change: Partial<Rules>): void;
}

function ContentWeights({ bank, rules: { content }, onChange }: RulesFormProps) {
  const groups = groupsOf(bank);
  if (groups.length < 2) return null;
  const equal = Object.fromEntries(groups.map((group) => [group, 1]));
  return (
    <fieldset>
      <legend>Content</legend>
      <Checkbox
        label="Balance groups"
        value={Boolean(content)}
        onChange={(isOn) => onChange({ content: isOn ? equal : undefined })}
      />
      {content &&
        groups.map((group) => (
          <NumberField
            key={group}
            label={`${group} weight`}
            placeholder="0"
            value={content[group]}
            onChange={(weight) => onChange({ content: { ...content, [group]: weight } })}
          />
        ))}
    </fieldset>
  );
}

export function RulesForm(props: RulesFormProps) {
  const { bank, rules, onChange } = props;
  const isRightWrong = scoredItems(bank).every(({ categories }) => categories === 2);
  const number = (rule: NumberRule, label: string, step = 1) => (
    <NumberField
      label={label}
      step={step}
      placeholder="Off"
      value={rules[rule]}
      onChange={(value) => onChange({ [rule]: value })}
    />
  );
  return (
    <>
      <fieldset>
        <legend>Stopping</legend>
        {number('se', 'Target SE', 0.01)}
        {number('minItems', 'Fewest items')}
        {number('maxItems', 'Most items')}
        <details>
          <summary>More rules</summary>
          {number('seChange', 'SE change below', 0.005)}
          {number('minInformation', 'Information below', 0.1)}
          {number('cut', 'Pass/fail cut at θ', 0.1)}
          {bank.scale && number('scoreCut', 'Pass/fail cut at score')}
          {bank.scale && number('scoreSe', 'Precision in score units', 0.1)}
        </details>
      </fieldset>
      <fieldset>
        <legend>Method</legend>
        <Select
          label="Estimator"
          value={rules.method}
          options={ESTIMATORS}
          onChange={(method) => onChange({ method })}
        />
        <Select
          label="Criterion"
          value={rules.criterion}
          options={isRightWrong ? [...CRITERIA, ...RIGHT_WRONG_CRITERIA] : CRITERIA}
          onChange={(criterion) => onChange({ criterion })}
        />
      </fieldset>
      <fieldset>
        <legend>Exposure</legend>
        {!isRandom(rules.criterion) && number('randomesque', 'Randomesque: best n')}
        {number('ceiling', 'Ceiling, 0 to 1', 0.05)}
      </fieldset>
      <ContentWeights {...props} />
    </>
  );
}
