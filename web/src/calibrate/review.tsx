import { type Item, informationPeaks } from 'ogive';
import type { Calibration, ItemReport } from 'ogive/calibrate';
import { bankToCsv } from 'ogive/io';
import { useMemo } from 'preact/hooks';
import { Chart } from '../charts/chart.js';
import { COLOURS } from '../charts/spec.js';
import { Figures } from '../ui/card.js';
import { download } from '../ui/download.js';
import { counted, fileStem, fixed, whole } from '../ui/format.js';
import { Table } from '../ui/table.js';
import type { PilotFit } from './fit.js';

/** The usual range of mean squares for rating items. */
const FITTING = [0.6, 1.4];
const MOST_WARNINGS = 8;
const MOST_NAMED = 6;

type Amend = (option: 'ignore' | 'reverse', ids: string[]) => void;

function Warnings({ fit: { warnings, items }, onAmend }: { fit: Calibration; onAmend: Amend }) {
  const remedy = (option: 'ignore' | 'reverse', label: string, ids: string[]) => (
    <button type="button" class="link" onClick={() => onAmend(option, ids)}>
      {label} {ids.length > MOST_NAMED ? `these ${ids.length} items` : ids.join(', ')}
    </button>
  );
  const reversed = warnings.flatMap(({ code, item }) => (code === 'reversed' && item !== undefined ? [item] : []));
  const others = items.map(({ id }) => id).filter((id) => !reversed.includes(id));
  return (
    <>
      {warnings.slice(0, MOST_WARNINGS).map(({ code, item, message }) => (
        <div key={message} class="notice">
          <p>{message}</p>
          {(code === 'directionUnknown' || (code === 'scoredBackwards' && reversed.length > 1)) && (
            <div class="actions">
              {remedy('reverse', 'Reverse', reversed)}
              {code === 'directionUnknown' && remedy('reverse', 'Instead reverse', others)}
            </div>
          )}
          {item !== undefined && (
            <div class="actions">
              {code === 'reversed' && remedy('reverse', 'Reverse', [item])}
              {remedy('ignore', 'Leave out', [item])}
            </div>
          )}
        </div>
      ))}
      {warnings.length > MOST_WARNINGS && (
        <p class="muted">And {counted(warnings.length - MOST_WARNINGS, 'more warning')}.</p>
      )}
    </>
  );
}

/** Each estimate with its standard error in brackets. */
function Parameters({ item, se }: { item: Item; se: ItemReport['se'] }) {
  const groups = (['a', 'b', 'c', 'steps', 'thresholds'] as const).filter((field) => field in item);
  const values = (source: object | null, field: string) =>
    [(source as Record<string, number | number[]> | null)?.[field] ?? []].flat();
  const describe = (field: string) =>
    values(item, field).map((value, k) =>
      [
        fixed(value),
        ...values(se, field)
          .slice(k, k + 1)
          .map((error) => `(${fixed(error)})`),
      ].join('\u00a0'),
    );
  return (
    <span class="parameters">{groups.map((field) => `${field}\u00a0${describe(field).join(', ')}`).join(' · ')}</span>
  );
}

interface ReviewProps {
  fit: PilotFit;
  /** Makes the fitted bank the current one. */
  onUse(): void;
  fileName: string;
  isStale: boolean;
  onAmend: Amend;
}

export function Review({ fit, fileName, isStale, onAmend, onUse }: ReviewProps) {
  const { bank, items, converged } = fit;
  const peaks = useMemo(() => informationPeaks(bank), [bank]);
  const meanSquare = (value: number | null) =>
    value !== null && (value < FITTING[0] || value > FITTING[1]) ? (
      <strong class="warning">{fixed(value)}</strong>
    ) : (
      fixed(value)
    );
  const row = (i: number) => [
    items[i].anchor ? `${items[i].id} · anchor` : items[i].id,
    meanSquare(items[i].infit),
    meanSquare(items[i].outfit),
    fixed(items[i].itemRest),
    <Parameters key="parameters" item={bank.items[i]} se={items[i].se} />,
  ];
  const onward = (label: string, go: () => void, kind?: string) => (
    <button
      type="button"
      class={kind}
      disabled={isStale || !converged}
      onClick={() => {
        onUse();
        go();
      }}
    >
      {label}
    </button>
  );
  const infits = peaks.map(({ item, theta }) => ({ x: theta, y: items[item.index].infit, note: item.id }));
  return (
    <>
      <Figures
        values={{
          People: whole(fit.people),
          Reliability: fixed(fit.reliability),
          'SD of ability': fixed('sd' in bank.prior ? bank.prior.sd : null),
          'Log-likelihood': fixed(fit.logLikelihood, 1),
          AIC: fixed(fit.aic, 0),
          BIC: fixed(fit.bic, 0),
        }}
      />
      {!converged && (
        <p class="notice error" role="alert">
          This bank cannot be used yet, for the reasons below.
        </p>
      )}
      {fit.remarks.map((remark) => (
        <p key={remark} class="notice">
          {remark}
        </p>
      ))}
      <Warnings fit={fit} onAmend={onAmend} />
      <div class="actions">
        {onward('Take as a test', () => location.assign('#/try'), 'primary')}
        {onward('Explore it', () => location.assign('#/explore'))}
        {onward('Design a test', () => location.assign('#/design'))}
        <button
          type="button"
          disabled={isStale || !converged}
          onClick={() => download(`${fileStem(fileName)}-bank.csv`, bankToCsv(fit.wholeBank))}
        >
          Download the bank
        </button>
      </div>
      {fit.groups.length > 1 && (
        <Table
          label="Groups"
          columns={['Group', 'People', 'Mean ability', 'SD']}
          count={fit.groups.length}
          row={(i) => [
            fit.groups[i].id,
            whole(fit.groups[i].people),
            fixed(fit.groups[i].mean),
            fixed(fit.groups[i].sd),
          ]}
          wordColumns={[0]}
        />
      )}
      <Table
        label="Items"
        columns={['Item', 'Infit', 'Outfit', 'Item-rest r', 'Parameters (SE)']}
        count={items.length}
        row={row}
        wordColumns={[0, 4]}
      />
      <Chart
        title="Fit of each item"
        summary={`Infit is 1 for an item that follows the model, and usually between ${FITTING.join(' and ')}.`}
        x={{ label: 'Ability θ where the item is most informative' }}
        y={{ label: 'Infit', digits: 2, domain: [0, Math.max(2, ...infits.map(({ y }) => y ?? 0))] }}
        series={[{ name: 'Infit', colour: COLOURS.accent, style: 'scatter', points: infits }]}
      />
    </>
  );
}
