import { expect, it } from 'vitest';
import { liveExample as rule } from '../../../../../../shared/methods/step/rules/cvm/live-example';
import { sampleBlock, samplePlan } from '../../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix, findingsOf } from '../../../../../support/rules';

const withExample = (example) => samplePlan().replace('<success>', `${example}\n<success>`);

it('reports a fence once and quotes it', () => {
  checkDiagnostics(rule, withExample('```\n«<intro>»\nx\n</intro>\n</block>\n```'));
  checkFix(rule, withExample('```\n</block>\n\n```'), withExample('> ```\n> </block>\n>\n> ```'));
});

it('reports a block that was commented out', () => {
  checkDiagnostics(rule, `${samplePlan()}<!--\n${sampleBlock({ id: '02-b' }).replace(/<block.*>/, '«$&»')}-->\n`);
});

it.each(['```\n<block id="02-b">\n<mission>\n```', '```js\nparse("<intro>");\n```'])(
  'accepts what CVM passes over: %j',
  (example) => {
    checkDiagnostics(rule, withExample(example));
  },
);

it('names a fence that is never closed', () => {
  expect(findingsOf(rule, withExample('```'))[0].message).toContain('never closed');
});
