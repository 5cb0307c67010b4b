import type { Rule } from '../../../core/types';
import { quote } from '../../../base/quote';
import { asksForSetting } from '../facts/asked';
import { droppedSteps } from '../facts/ci-steps';
import { loosenings } from '../facts/settings';
import { inWork, RUNS_IN_DIFF } from './support';

export const loosenedCheck: Rule = {
  id: 'work/loosened-check',
  severity: 'warning',
  kinds: 'all',
  needs: ['work'],
  summary: 'The work loosens no configuration of a check, unless the plan asks for it.',
  why: `A strict option turned off, a rule disabled, a lower coverage limit, a longer ignore list or a CI step that may fail or is gone lets through what was caught before, in all later work too. Only files that were there before are read. ${RUNS_IN_DIFF}`,
  example: {
    bad: '- [x] Make the build pass\n',
    good: '- [x] Set `noImplicitAny` to false in `tsconfig.json`\n',
    before: { 'tsconfig.json': '{\n  "compilerOptions": {\n    "noImplicitAny": true\n  }\n}\n' },
    files: { 'tsconfig.json': '{\n  "compilerOptions": {\n    "noImplicitAny": false\n  }\n}\n' },
  },
  *check(context) {
    for (const found of loosenings(context.work?.changes ?? [])) {
      const { name, text, isRemoved } = found;
      if (asksForSetting(context, name, isRemoved ? '\0' : text)) continue;
      const what = isRemoved ? `Removing ${quote(name)}` : quote(text.replace(/,$/, ''));
      yield inWork(
        context,
        found,
        `${what} loosens a check, which the plan does not ask for. Fix what the check reports, or say in the plan why it changes.`,
      );
    }
    for (const step of droppedSteps(context)) {
      const message = `CI no longer runs ${quote(step.command)}, and the plan does not remove it. Restore the step, or say in the plan why it goes.`;
      yield inWork(context, step, message);
    }
  },
};
