// The test that every consumer gives. It is a global so that a module, CommonJS and a script tag can all load it.
globalThis.sample = {
  csv: 'id,model,step1,step2\nq1,PCM,-2,-1\nq2,PCM,-0.6,0.4\nq3,PCM,0.9,0.3\nq4,PCM,1,2.2\nq5,PCM,-1.2,-0.4\n',
  items: [
    [-2, -1],
    [-0.6, 0.4],
    [0.9, 0.3],
    [1, 2.2],
    [-1.2, -0.4],
  ].map((steps, i) => ({ id: `q${i + 1}`, model: 'PCM', steps })),
  answers: { q1: 2, q2: 1, q3: 2, q4: 1, q5: 2 },
  design: { seed: 1, stop: { maxItems: 3 } },

  outcome: ({ history, estimate }) =>
    `${history.map(({ item }) => item.id).join(' ')}: ${estimate.theta.toFixed(5)} (${estimate.se.toFixed(5)})`,

  take({ createBank, startTest }, bank = createBank({ items: sample.items })) {
    const test = startTest(bank, sample.design);
    while (test.next()) test.answer(sample.answers[test.next().id]);
    return sample.outcome(test);
  },

  /** Gives the same test through `simulate`, of 'ogive' or of 'ogive/workers'. */
  async replay(simulate, bank) {
    const { seed, ...design } = sample.design;
    const { summary } = await simulate(bank, design, { responses: [Object.values(sample.answers)], seed });
    return summary.meanSe.toFixed(5);
  },
};
