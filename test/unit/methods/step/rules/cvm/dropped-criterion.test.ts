import { expect, it } from 'vitest';
import { droppedCriterion as rule } from '../../../../../../shared/methods/step/rules/cvm/dropped-criterion';
import { samplePlan } from '../../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix, findingsOf } from '../../../../../support/rules';

it.each(['* [ ] a b', '+ [ ] a b', '1. [ ] a b', '- a b', '- [~] a b', '[ ] a b', 'a b', '- [ ] a\n  b'])(
  'repairs %j',
  (success) => {
    checkFix(rule, samplePlan({ success }), samplePlan({ success: '- [ ] a b' }));
  },
);

it('keeps a tick, and changes no other mark unseen', () => {
  checkFix(rule, samplePlan({ success: '* [x] a' }), samplePlan({ success: '- [x] a' }));
  expect(findingsOf(rule, samplePlan({ success: '- [~] a' }))[0].fixes[0].safe).toBe(false);
});

it('reports a fenced command and a criterion that is only commented out', () => {
  checkDiagnostics(rule, samplePlan({ success: '- [ ] This passes:\n«```\nnpm test\n```»\n«<!--\n- [ ] old\n-->»' }));
});

it('accepts what loses nothing', () => {
  checkDiagnostics(rule, samplePlan({ success: 'All of these:\n-[] a\n  - [ ] b\n- [x] c\n<!-- note -->' }));
});

it.each(['- [ ] The list is empty\n  - even for admins', '- [ ] The page says\n  > Gone'])(
  'leaves a fix that changes the meaning to the author: %s',
  (success) => {
    const fixes = findingsOf(rule, samplePlan({ success })).flatMap((finding) => finding.fixes);
    expect(fixes).not.toEqual([]);
    expect(fixes.filter(({ safe }) => safe)).toEqual([]);
  },
);
