import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { bank, design, expect, inNode, press, test } from './element/pages.js';

const LABELS = ['Yes', 'No', 'Maybe'];

const docs = readFileSync('docs/getting-started.md', 'utf8');
const sample = (language) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(docs)[1];

async function expectSameTestAsInNode(page) {
  for (const [turn, label] of LABELS.entries()) {
    await expect(page.getByText(inNode(LABELS.slice(0, turn)).next().text)).toBeVisible();
    await press(page, label);
  }
  await expect(page.getByText(`θ = ${inNode(LABELS).estimate.theta.toFixed(2)}`)).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
}

test('the plain page gives a test', async ({ page, open }) => {
  await page.route('**/node_modules/ogive/dist/ogive.global.js', (route) =>
    route.fulfill({ path: 'dist/ogive.global.js' }),
  );
  await open(sample('html'));
  await expectSameTestAsInNode(page);
});

test('the React component gives a test in strict mode, with no warning', async ({ page, open }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(info.outputPath('questionnaire.jsx'), sample('jsx'));
  writeFileSync(
    info.outputPath('main.jsx'),
    `import { createBank } from 'ogive';
    import { StrictMode } from 'react';
    import { createRoot } from 'react-dom/client';
    import { Questionnaire } from './questionnaire.jsx';

    createRoot(document.querySelector('#root')).render(
      <StrictMode>
        <Questionnaire bank={createBank(${JSON.stringify(bank)})} design={${JSON.stringify(design)}} />
      </StrictMode>,
    );`,
  );
  const { output } = await build({
    input: info.outputPath('main.jsx'),
    tsconfig: false,
    // Only React's development build warns, and renders twice in strict mode.
    transform: { define: { 'process.env.NODE_ENV': '"development"' } },
    output: { format: 'iife' },
    write: false,
  });
  const warnings = [];
  await open('<div id="root"></div>');
  page.on('console', (message) => {
    if (['warning', 'error'].includes(message.type()) && !message.location().url.endsWith('favicon.ico'))
      warnings.push(message.text());
  });
  await page.addScriptTag({ content: output[0].code });
  await expectSameTestAsInNode(page);
  expect(warnings).toEqual([]);
});
