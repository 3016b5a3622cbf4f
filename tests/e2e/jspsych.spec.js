import { bank, design, expect, inNode, press, samples, test } from './element/pages.js';

const SCRIPTS = samples[2].split('<script type="module">')[0];

/** A page that runs `timeline`, which is code, and leaves the promise of its data in `done`. */
const experiment = (timeline, input = bank) => `${SCRIPTS}<script>
  const { adaptiveTimeline, createBank, escapeHtml } = Ogive;
  const jsPsych = initJsPsych({ show_progress_bar: true });
  const say = (text) => ({ type: jsPsychHtmlButtonResponse, stimulus: '', choices: [text] });
  const adaptive = (extra = () => ({}), options) =>
    adaptiveTimeline(createBank(${JSON.stringify(input)}), ${JSON.stringify(design)}, (item, test) => ({
      type: jsPsychHtmlButtonResponse,
      stimulus: escapeHtml(item.text),
      choices: item.options.map(({ label }) => escapeHtml(label)),
      ...extra(item, test),
    }), options);
  const seen = [];
  const done = jsPsych.run(${timeline}).then(() => jsPsych.data.get().values(), (error) => error.message);
</script>`;

const rowsOf = (labels) =>
  inNode(labels).history.map(({ item, response, theta, se }, turn) => {
    const hasAnswered = labels.slice(0, turn + 1).some((label) => label !== 'Skip');
    return { item: item.id, score: response, ...(hasAnswered ? { theta, se } : { theta: null, se: null }) };
  });

test('the sample in the docs records what Node computes, reverse-keyed items included @firefox', async ({
  page,
  open,
}) => {
  await open(samples[2]);
  await press(page, 'Yes', 'Yes', 'Yes');
  const data = JSON.parse(await page.locator('#jspsych-data-display').textContent());
  expect(data).toMatchObject(rowsOf(['Yes', 'Yes', 'Yes']));
  expect(new Set(data.map(({ score }) => score))).toEqual(new Set([0, 2]));
  expect(data.map((row) => row.stop_reason)).toEqual([null, null, 'maxItems']);
  expect(data[2].scaled_score).toBe(inNode(['Yes', 'Yes', 'Yes']).estimate.score);
});

test('it runs between other trials, skips on no response, and calls back', async ({ page, open }) => {
  await open(
    experiment(`[say('Before'), adaptive(
    (item, test) => ({
      ...(test.history.length === 0 && { choices: [], trial_duration: 1 }),
      on_finish: (data) => seen.push(data.theta),
    }),
    { onFinish: (test) => seen.push(test.stopReason) },
  ), say('After')]`),
  );
  await press(page, 'Before', 'No', 'Maybe', 'Yes', 'After');
  const rows = rowsOf(['Skip', 'No', 'Maybe', 'Yes']);
  expect(await page.evaluate('done')).toMatchObject([{ response: 0 }, ...rows, { response: 0 }]);
  expect(await page.evaluate('seen')).toEqual([...rows.map(({ theta }) => theta), 'maxItems']);
});

test('a score function replaces the key, and each repetition is a new test', async ({ page, open }) => {
  const score = '(data, item) => item.options[2 - data.response].score';
  await open(experiment(`[{ ...adaptive(undefined, { score: ${score} }), repetitions: 2 }]`));
  await press(page, 'Yes', 'Yes', 'No', 'No', 'Maybe', 'No');
  expect(await page.evaluate('done')).toMatchObject([
    ...rowsOf(['No', 'No', 'Yes']),
    ...rowsOf(['Yes', 'Maybe', 'Yes']),
  ]);
});

test('escaped markup stays text, and a response that is no option stops the experiment', async ({ page, open }) => {
  const text = '<b>"bold"</b> &amp;';
  const items = bank.items.map((item) => ({ ...item, text }));
  await open(experiment("[adaptive(() => ({ choices: ['a', 'b', 'c', 'd'] }))]", { items }));
  await expect(page.locator('#jspsych-html-button-response-stimulus')).toHaveText(text);
  await press(page, 'd');
  expect(await page.evaluate('done')).toContain("The trial's response is 3");
});

test('an experiment that is aborted in mid-item ends with its data', async ({ page, open }) => {
  await open(experiment('[adaptive()]'));
  await press(page, 'Yes');
  await expect(page.getByRole('button', { name: 'Yes' })).toBeEnabled();
  await page.evaluate("jsPsych.abortExperiment('Time is up')");
  expect(await page.evaluate('done')).toMatchObject([...rowsOf(['Yes']), { score: null }]);
  await expect(page.getByText('Time is up')).toBeVisible();
});

test('a trial that records no data is refused', async ({ page, open }) => {
  await open(experiment('[adaptive(() => ({ record_data: false }))]'));
  expect(await page.evaluate('done')).toContain('record_data is false');
});

test('so is an enclosing timeline that records none', async ({ page, open }) => {
  await open(experiment('[{ timeline: [adaptive()], record_data: false }]'));
  await press(page, 'Yes');
  expect(await page.evaluate('done')).toContain("An enclosing timeline's record_data is false");
});

test('jsPsych 7 is refused by name', async ({ page, open }) => {
  await open(experiment('[adaptive()]').replace('node_modules/jspsych/', 'node_modules/jspsych-7/'));
  expect(await page.evaluate('done')).toBe('adaptiveTimeline needs jsPsych 8 or later; this is 7.3.4.');
});

test('a person who answers nothing has no score in the data', async ({ page, open }) => {
  await open(experiment('[adaptive(() => ({ choices: [], trial_duration: 1 }))]'));
  const blank = { score: null, theta: null, se: null, scaled_score: null };
  expect(await page.evaluate('done')).toMatchObject(bank.items.map(() => blank));
});
