import type { Quadrature } from 'ogive';
import { useState } from 'preact/hooks';
import { BankPicker } from '../banks/bank-picker.js';
import { scoredItems } from '../banks/defaults.js';
import { useCurrentBank } from '../workspace/banks.js';
import { BestItems } from './best-items.js';
import { Items } from './items.js';
import { Pattern } from './pattern.js';
import { RawScores } from './raw-scores.js';
import { Settings } from './settings.js';
import { WholeBank } from './whole-bank.js';

function Exploration() {
  const { name, bank } = useCurrentBank();
  const [quadrature, setQuadrature] = useState<Quadrature>();
  if (scoredItems(bank).length === 0) return <p class="notice">No item of this bank has parameters yet.</p>;
  return (
    <>
      <Items bank={bank} />
      <WholeBank name={name} bank={bank} />
      <BestItems bank={bank} />
      <Settings bank={bank} quadrature={quadrature} onQuadrature={setQuadrature} />
      <div class="columns">
        <Pattern bank={bank} quadrature={quadrature} />
        <RawScores bank={bank} quadrature={quadrature} />
      </div>
    </>
  );
}

export function ExploreView() {
  const { id } = useCurrentBank();
  return (
    <>
      <BankPicker />
      <Exploration key={id} />
    </>
  );
}
