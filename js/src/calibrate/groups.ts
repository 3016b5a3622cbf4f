// Whether the people can be put on one scale.
import { OgiveError, show } from '../errors.js';
import { limits } from '../limits.js';
import type { Column } from './columns.js';
import type { UnequalForms } from './kernel.js';
import type { Sample } from './people.js';

const FEWEST_IN_GROUP = 10;

/** For each group, whether a chain of common items joins it to the reference. Anchors count as one item. */
function linkedGroups(
  columns: Column[],
  { rows: { counts, answers }, groups }: Sample,
  groupOf: Int32Array,
): boolean[] {
  const answered = groups.map(() => new Uint8Array(columns.length));
  const firstAnchor = columns.findIndex(({ model }) => !model);
  const linkOf = columns.map(({ model, index }) => (model ? index : firstAnchor));
  for (let person = 0, position = 0; person < counts.length; person++) {
    for (const end = position + counts[person]; position < end; position++)
      answered[groupOf[person]][linkOf[Math.floor(answers[position] / limits.categories)]] = 1;
  }
  const isLinked = groups.map((_, group) => group === 0);
  for (const waiting = [0]; waiting.length > 0;) {
    const items = answered[waiting.pop() as number];
    answered.forEach((others, group) => {
      if (isLinked[group] || !others.some((has, item) => has && items[item])) return;
      isLinked[group] = true;
      waiting.push(group);
    });
  }
  return isLinked;
}

export function requireComparableGroups(columns: Column[], sample: Sample): void {
  const { groups, groupOf } = sample;
  if (!groupOf) return;
  const small = groups.find(({ people }) => people < FEWEST_IN_GROUP);
  if (small) {
    throw new OgiveError(
      'insufficient-data',
      `Group ${show(small.id)}: only ${small.people} of its people answered, and ${FEWEST_IN_GROUP} is the least. Merge it with another.`,
    );
  }
  const apart = linkedGroups(columns, sample, groupOf).indexOf(false);
  if (apart < 0) return;
  throw new OgiveError(
    'insufficient-data',
    `Group ${show(groups[apart].id)} shares no items with group ${show(groups[0].id)}, directly or through others, so nothing shows how they differ. Give both some of the same items or anchors, or give them one label if they are alike.`,
  );
}

export function unequalFormsError(columns: Column[], forms: UnequalForms): OgiveError {
  const [higher, lower] = [forms.higherItem, forms.lowerItem].map((item) =>
    item < 0 ? 'the shorter form' : `the form with item ${show(columns[item].id)}`,
  );
  const differ = forms.inSpread ? 'vary more than' : `score ${forms.difference.toFixed(2)} SD above`;
  return new OgiveError(
    'insufficient-data',
    `The people who took ${higher} ${differ} those who took ${lower}, on the ${forms.commonItems} items that both have. Fitting them as one population would distort the scale. Pass groups, with a label for each person, such as their form. If their own answers here chose their items, give everyone the same label.`,
  );
}
