import type { ComponentType } from 'preact';
import { DemoView } from '../take/demo-view.js';
import { lazy } from '../ui/lazy.js';

export interface View {
  /** What follows "#/". */
  path: string;
  /** The name in the navigation. A view without one is reached from other views. */
  tab?: string;
  title: string;
  lead: string;
  Content: ComponentType;
}

/** A view that works on the workspace. It loads when opened. */
const working = (load: () => Promise<ComponentType>) =>
  lazy(async () => {
    const View = await load();
    return (await import('../workspace/frame.js')).inWorkspace(View);
  });

/** The first is the home page. */
export const VIEWS: View[] = [
  {
    path: '',
    tab: 'Take',
    title: 'How extraverted are you?',
    lead: 'An adaptive test picks each question from your answers so far, and stops as soon as it knows enough.',
    Content: DemoView,
  },
  {
    path: 'explore',
    tab: 'Explore',
    title: 'Explore a bank',
    lead: 'See what each item measures, where the bank is precise, and what a pattern of answers implies.',
    Content: working(async () => (await import('../explore/explore-view.js')).ExploreView),
  },
  {
    path: 'design',
    tab: 'Design',
    title: 'Design a test',
    lead: 'Change the rules and watch 10,000 simulated examinees take both designs. Then take one away.',
    Content: working(async () => (await import('../design/design-view.js')).DesignView),
  },
  {
    path: 'score',
    tab: 'Score',
    title: 'Score a file',
    lead: 'Turn a table of answers into scores, standard errors and person fit. The file stays on your device.',
    Content: working(async () => (await import('../score/score-view.js')).ScoreView),
  },
  {
    path: 'calibrate',
    tab: 'Calibrate',
    title: 'Calibrate a bank',
    lead: 'Estimate item parameters from pilot answers, check each item, and carry the bank on to a test.',
    Content: working(async () => (await import('../calibrate/calibrate-view.js')).CalibrateView),
  },
  {
    path: 'workspace',
    tab: 'Workspace',
    title: 'Your workspace',
    lead: 'Your banks, answer files, fits and designs stay in this browser, and every view uses the same ones.',
    Content: working(async () => (await import('../workspace/workspace-view.js')).WorkspaceView),
  },
  {
    path: 'try',
    title: 'Try the bank as a test',
    lead: 'This is what a test-taker would see.',
    Content: working(async () => (await import('../take/trial-view.js')).TrialView),
  },
];
