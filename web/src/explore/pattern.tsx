import { type Bank, estimate, type Flag, personFit, posteriorDensity, type Quadrature } from 'ogive';
import { useState } from 'preact/hooks';
import { Chart } from '../charts/chart.js';
import { ABILITY, byAbility, COLOURS } from '../charts/spec.js';
import { Card } from '../ui/card.js';
import { ESTIMATORS } from '../ui/estimators.js';
import { TextField } from '../ui/fields.js';
import { fixed } from '../ui/format.js';
import { Outcome } from '../ui/outcome.js';
import { Table } from '../ui/table.js';
import { useJob } from '../ui/use-job.js';
import { readPattern } from './read-pattern.js';

const FLAGS: Record<Flag, string> = {
  noAnswers: 'no answers',
  noFiniteMaximum: 'no finite maximum',
  atBound: 'at a bound',
  eapFallback: 'EAP shown',
  posteriorSe: 'posterior SE',
  uninformative: 'uninformative',
  contradictsPrior: 'contradicts the prior',
};

function analyse(bank: Bank, text: string, quadrature: Quadrature | undefined) {
  const responses = readPattern(bank, text);
  const estimates = ESTIMATORS.map(([method, name]) => ({
    name,
    ...estimate(bank, responses, method === 'EAP' ? { quadrature } : { method }),
  }));
  const fit = personFit(bank, responses, { theta: estimates[0].theta });
  return { estimates, fit, curves: posteriorDensity(bank, responses, { quadrature }) };
}

function Analysis({ estimates, fit, curves }: ReturnType<typeof analyse>) {
  const [eap] = estimates;
  const relative = (key: 'prior' | 'likelihood' | 'density') => {
    const peak = Math.max(...curves.map((point) => point[key]));
    return byAbility(curves, (point) => point[key] / peak);
  };
  const row = (i: number) => {
    const { name, theta, se, flags } = estimates[i];
    return [
      flags.length > 0 ? `${name} (${flags.map((flag) => FLAGS[flag]).join(', ')})` : name,
      fixed(theta, 3),
      fixed(se, 3),
    ];
  };
  return (
    <>
      <Chart
        title="Likelihood and posterior"
        summary={`The posterior has mean ${fixed(eap.theta)} and SD ${fixed(eap.se)}.`}
        x={ABILITY}
        y={{ label: 'Height relative to the peak', domain: [0, 1.1] }}
        series={[
          { name: 'Prior', colour: COLOURS.muted, style: 'dashed', points: relative('prior') },
          { name: 'Likelihood', colour: COLOURS.second, points: relative('likelihood') },
          { name: 'Posterior', colour: COLOURS.accent, style: 'area', points: relative('density') },
        ]}
        markers={[{ x: eap.theta, label: 'EAP' }]}
      />
      <Table label="Estimates" columns={['Estimator', 'θ', 'SE']} count={estimates.length} row={row} />
      <p class="muted">
        Person fit: lz {fixed(fit.lz)}, infit {fixed(fit.infit)}, outfit {fixed(fit.outfit)}.
      </p>
    </>
  );
}

const examplePattern = (bank: Bank) =>
  bank.items
    .slice(0, 5)
    .map(({ categories }, i) => Math.max(0, categories - 1 - (i % 3)))
    .join(' ');

export function Pattern({ bank, quadrature }: { bank: Bank; quadrature: Quadrature | undefined }) {
  const [text, setText] = useState(() => examplePattern(bank));
  const job = useJob(() => analyse(bank, text, quadrature), [bank, text, quadrature]);
  return (
    <Card
      title="A pattern of answers"
      note={`Scores from 0 in the bank’s order, with - for no answer; or by id, as ${bank.items[0].id}=1.`}
    >
      <TextField label="Answers" value={text} onChange={setText} />
      <Outcome job={job} failure="This pattern cannot be scored">
        {(value) => <Analysis {...value} />}
      </Outcome>
    </Card>
  );
}
