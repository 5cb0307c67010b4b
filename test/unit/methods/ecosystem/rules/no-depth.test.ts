import { it } from 'vitest';
import { noDepth } from '../../../../../shared/methods/ecosystem/rules/no-depth';
import { checkDiagnostics, checkFix } from '../../../../support/rules';

const plan = (text) => `## Workstreams\n\n${text}\n`;

it.each([
  '### WS1: Clock (deep)',
  '### WS1: Clock — roadmap',
  '### WS1: Clock\n\n**Depth:** full',
  '### WS1: Clock\n\nThis is planned at execution depth.',
  'WS1 and WS2 are deep; the rest are roadmap.\n\n### WS1: Clock\n\n### WS2: Codes\n\n### WS3: App',
  '### Deep\n\n#### WS1: Clock',
  '| Id | Depth |\n|-|-|\n| WS1 | Deep |\n\n### WS1: Clock',
  '- **WS1 Clock** (deep): sync it.',
  '[TODO: one subsection for each workstream]',
])('accepts %j', (text) => {
  checkDiagnostics(noDepth, plan(text).replace(/[«»]/g, ''));
});

it.each([
  '### «WS1: Clock»\n\nMake a deep copy of the reply.',
  '### WS1: Clock (deep)\n\n### «WS2: Deep links»',
  '### «WS1: Clock»\n\n### WS2: Codes\n\n### WS3: App',
  '- **«WS1 Clock»**: sync it.',
])('reports %j', (text) => {
  checkDiagnostics(noDepth, plan(text));
});

it('marks the heading', () => {
  checkFix(noDepth, '## Workstream A: Clock ##\n', '## Workstream A: Clock (roadmap) ##\n', { title: 'roadmap' });
});
