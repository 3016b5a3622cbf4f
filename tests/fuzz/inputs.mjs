// Valid input, from the everyday to the very limits.
import { CRITERIA, DICHOTOMOUS_MODELS, METHODS, MODELS } from '../unit/support/banks.js';

const INTEGRATING = ['MLWI', 'MPWI', 'MEI', 'MEPV', 'KL', 'KLP', 'GDI', 'GDIP'];

export class Inputs {
  constructor(draw) {
    this.draw = draw;
    // If every value were extreme, the mixtures of ordinary and extreme would never be met.
    this.wildness = draw.pick([0, 0.1, 0.4, 1]);
  }

  wild = () => this.draw.chance(this.wildness);
  ability = () => (this.wild() ? this.draw.sign() * this.draw.size(1e-3, 1e6) : this.draw.between(-3, 3));
  slope = () => (this.wild() ? this.draw.sign() * this.draw.size(1e-6, 1e3) : this.draw.between(0.5, 2.5));
  width = () => (this.wild() ? this.draw.size(1e-6, 1e6) : this.draw.between(0.3, 3));

  interval() {
    const [start, width] = [this.ability(), 2 * this.width()];
    return start > 0 ? [start - width, start] : [start, start + width];
  }

  ascending(count) {
    const values = [...new Set(this.draw.list(count, this.ability))].sort((a, b) => a - b);
    const hair = this.draw.size(1e-15, 1e-6);
    return this.wild() && this.draw.chance(0.3)
      ? values.map((_, k) => values[0] * (1 - k * hair)).sort((a, b) => a - b)
      : values;
  }

  parameters(model) {
    const { draw, ability, slope } = this;
    const count = this.wild() && draw.chance(0.05) ? draw.pick([30, 127]) : 1 + draw.below(4);
    const [a, b, steps] = [slope(), ability(), draw.list(count, ability)];
    const thresholds = (sign) => (sign * a > 0 ? this.ascending(count) : this.ascending(count).reverse());
    const c = this.wild() ? draw.pick([0, 1e-300, 1e-12, 0.5, 0.999998]) : draw.between(0, 0.3);
    const d = this.wild() ? draw.pick([1, 1 - 1e-16, c + 1.1e-6]) : 1 - 0.1 * (1 - c);
    const odd = (k) => draw.pick([0, a, a * (1 + 1e-15 * k), 1e-300, slope()]);
    const slopes = steps.map((_, k) => (k === 0 ? a : this.wild() ? odd(k) : slope()));
    return {
      PCM: { steps },
      GPCM: { a, steps },
      RSM: { b, steps },
      NRM: { slopes, intercepts: steps },
      GRM: { a, thresholds: thresholds(1) },
      MGRM: { a, b, thresholds: thresholds(-1) },
      '1PL': { b },
      '2PL': { a, b },
      '3PL': { a, b, c },
      '4PL': { a, b, c, d },
      unscored: {},
    }[model];
  }

  bank() {
    const { draw } = this;
    const models = draw.pick([MODELS, [...MODELS, 'unscored'], DICHOTOMOUS_MODELS, [draw.pick(MODELS)]]);
    const items = draw.list(draw.pick([1, 2, 3, 5, 8, 20]), (i) => {
      const model = draw.pick(models);
      return { id: `q${i}`, group: `g${i % 2}`, model, ...this.parameters(model) };
    });
    const settings = { prior: this.prior, scale: () => ({ mean: this.ability(), sd: this.width() }) };
    return { items, ...draw.some(settings), ...draw.some({ D: () => draw.size(0.001, 100) }, 0.05) };
  }

  prior = () => {
    const [lower, upper] = this.interval();
    const normal = { type: 'normal', mean: this.ability(), sd: this.width() };
    return this.draw.pick([normal, normal, { type: 'uniform', lower, upper }, { type: 'jeffreys' }]);
  };

  quadrature = () => {
    const [lower, upper] = this.interval();
    const points = this.draw.chance(0.01) ? 100_001 : this.draw.pick([2, 3, 33, 200]);
    return { lower, upper, points, ...this.draw.some({ ends: () => 'full' }) };
  };

  integration = () => this.draw.some({ prior: this.prior, quadrature: this.quadrature });

  estimator = () => {
    const method = this.draw.pick(METHODS);
    const range = () => this.interval();
    const robust = { range, weight: () => 'Tukey', tuning: this.width };
    const own = { EAP: { prior: this.prior, quadrature: this.quadrature }, MAP: { prior: this.prior, range }, robust };
    return {
      method,
      ...this.draw.some({ ...(own[method] ?? { range }), level: () => this.draw.size(0.001, 0.999999) }),
    };
  };

  criterion = () => {
    const { draw } = this;
    const criterion = draw.pick(CRITERIA);
    const ahead = {
      weights: () => 'plugin',
      estimator: () => draw.pick(METHODS),
      information: () => 'expected',
      scope: () => 'test',
    };
    return {
      criterion,
      ...(INTEGRATING.includes(criterion) && this.integration()),
      ...(criterion === 'MEI' && draw.some(ahead)),
      ...(criterion.startsWith('pro') && { acceleration: draw.pick([0, 1e-300, 1, 100]) }),
    };
  };

  ids = (bank) => bank.items.filter(() => this.draw.chance(0.3)).map(({ id }) => id);

  stop = () => {
    const { draw, width } = this;
    const sprt = () => ({ method: 'SPRT', delta: width(), beta: draw.size(1e-6, 0.499) });
    const classification = () => ({
      cuts: this.ascending(1 + draw.below(3)),
      alpha: draw.size(1e-6, 0.499),
      ...(draw.chance(0.5) && sprt()),
    });
    const lengths = { minItems: () => draw.below(3), maxItems: () => 2 + draw.below(10) };
    return draw.some({ ...lengths, se: width, seChange: width, minInformation: width, classification });
  };

  design(bank) {
    const { draw } = this;
    const ids = () => this.ids(bank);
    const choice = { randomesque: () => draw.pick([2, 200_000]), strata: () => 2 };
    const main = {
      estimator: this.estimator,
      selection: () => ({ ...this.criterion(), ...draw.some(choice, 0.1) }),
      stop: this.stop,
    };
    const rare = {
      finalEstimator: this.estimator,
      start: () => draw.some({ items: ids, random: () => draw.below(3), theta: this.ability }),
      content: () => ({ g0: draw.pick([0, 5e-324, 1, 1e6]), g1: draw.pick([0, 5e-324, 1, 1e6]) }),
      enemies: () => draw.list(2, ids),
      exclude: ids,
      fieldTest: () => ({ items: ids(), count: draw.below(2) }),
      exposure: () => Object.fromEntries(ids().map((id) => [id, draw.pick([0, 1e-300, 0.5, 1])])),
    };
    return { seed: draw.below(1000), ...draw.some(main, 0.7), ...draw.some(rare, 0.12) };
  }

  /** A function from an item to its answer. */
  person() {
    const any = ({ categories }) => this.draw.below(categories);
    return this.draw.pick([any, any, () => 0, ({ categories }) => categories - 1]);
  }

  responses(bank) {
    const [answer, missing] = [this.person(), this.draw.pick([0, 0, 0.5])];
    return bank.items.map((item) => (this.draw.chance(missing) ? null : answer(item)));
  }
}
