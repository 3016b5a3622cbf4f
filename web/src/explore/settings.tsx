import type { Bank, Prior, Quadrature } from 'ogive';
import { useState } from 'preact/hooks';
import { Card } from '../ui/card.js';
import { NumberField, Select } from '../ui/fields.js';
import { ErrorNotice } from '../ui/outcome.js';
import { useAction } from '../ui/use-action.js';
import { adjustBank } from '../workspace/banks.js';

const PRIORS: Record<Prior['type'], Prior> = {
  normal: { type: 'normal', mean: 0, sd: 1 },
  uniform: { type: 'uniform', lower: -4, upper: 4 },
  jeffreys: { type: 'jeffreys' },
};
const CATR_GRID: Quadrature = { lower: -4, upper: 4, points: 33 };

/** A field for each number of `value`. The package checks them, and names any that is missing or wrong. */
function NumberFields<T extends object>({
  name,
  value,
  onChange,
}: {
  name: string;
  value: T;
  onChange(value: NoInfer<T>): void;
}) {
  const keys = (Object.keys(value) as (keyof T & string)[]).filter((key) => key !== 'type');
  return keys.map((key) => (
    <NumberField
      key={key}
      label={`${name} ${key === 'sd' ? 'SD' : key}`}
      step={key === 'points' ? 1 : 0.1}
      value={value[key] as number}
      onChange={(number) => onChange({ ...value, [key]: number })}
    />
  ));
}

interface SettingsProps {
  bank: Bank;
  quadrature: Quadrature | undefined;
  onQuadrature(quadrature: Quadrature | undefined): void;
}

export function Settings({ bank, quadrature, onQuadrature }: SettingsProps) {
  // What has been typed and is not the bank's own: a refused value, or an empty D.
  const [typed, setTyped] = useState<{ D?: number; prior?: Prior }>({});
  const draft = { D: bank.D as number | undefined, prior: bank.prior, ...typed };
  const [run, error] = useAction();
  const change = (part: typeof typed) => {
    const settings = { ...typed, ...part };
    setTyped(settings);
    run(() => {
      adjustBank(settings);
      setTyped('D' in settings && settings.D === undefined ? { D: undefined } : {});
    });
  };
  return (
    <Card
      title="Scale, prior and grid"
      note="D and the prior belong to the bank, and go with it to the other views. The grid applies to the pattern and the raw scores below."
    >
      <div class="fields">
        <NumberField
          label="Scaling constant D"
          step={0.1}
          placeholder="1"
          value={draft.D}
          onChange={(D) => change({ D })}
        />
        <Select
          label="Prior"
          value={draft.prior.type}
          options={[
            ['normal', 'Normal'],
            ['uniform', 'Uniform'],
            ['jeffreys', 'Jeffreys'],
          ]}
          onChange={(type) => change({ prior: PRIORS[type] })}
        />
        <NumberFields name="Prior" value={draft.prior} onChange={(prior) => change({ prior })} />
        <Select
          label="Integration"
          value={quadrature ? 'grid' : 'exact'}
          options={[
            ['exact', 'Exact'],
            ['grid', 'Fixed grid'],
          ]}
          onChange={(kind) => onQuadrature(kind === 'grid' ? CATR_GRID : undefined)}
        />
        {quadrature && <NumberFields name="Grid" value={quadrature} onChange={onQuadrature} />}
      </div>
      <ErrorNotice title="These settings are not applied" error={error} />
    </Card>
  );
}
