import { quote } from '../../../base/quote';
import type { Rule } from '../../../core/types';
import { readStored } from '../../../records/ticks/progress';
import { unitName } from '../../tasks/units';
import { hasFailed, progressOfUnits } from '../progress';

const TASK = '# Plan: tax\n\n## Task 1: Round the tax\n\n- [MARK] Round half up\n\nRun: `npm test`\nExpected: PASS\n';
const FAILURE = {
  block: '1',
  criterion: 'npm test → PASS',
  time: '2026-01-05T09:00:00.000Z',
  evidence: { passed: false, runs: [{ command: 'npm test', result: 'exit 1' }] },
};

export const tickedOverFailure: Rule = {
  id: 'progress/ticked-over-failure',
  severity: 'warning',
  kinds: ['generic'],
  summary: 'A task is not marked as done while its last verification, or that of a task it depends on, has failed.',
  why: 'A tick is a claim, and the progress file holds evidence against it. Mend the cause and verify again. If the command itself is wrong, correct it, or overrule the run with `planwarden verify --tick`. A task that has never been verified is not reported.',
  example: {
    path: 'plans/tax.md',
    files: { 'plans/tax.progress.json': JSON.stringify({ version: 1, ticks: [FAILURE] }) },
    bad: TASK.replace('MARK', 'x'),
    good: TASK.replace('MARK', ' '),
  },
  *check(context) {
    const stored = readStored(context);
    if (!stored.ticks.some(({ evidence }) => evidence?.passed === false)) return;
    const { units } = progressOfUnits(context, undefined, stored);
    const failed = new Set(units.filter(hasFailed).map(({ unit }) => unit));
    for (const { unit, criteria } of units) {
      if (unit.state !== 'done') continue;
      const span = (unit.form === 'heading' ? unit.section?.heading : unit.boxes[0]) ?? {
        start: unit.start,
        end: unit.start + 5,
      };
      const own = criteria.find(({ state }) => state === 'failed');
      const run = own?.tick?.evidence?.runs.at(-1);
      const needed = unit.needs.find((other) => failed.has(other));
      if (own && run) {
        const message = `This task is marked as done, but ${quote(run.command)} failed when it last ran: ${run.result}. Verify it again.`;
        yield { span, message, related: [{ span: own, message: 'What failed' }] };
      } else if (needed) {
        yield {
          span,
          message: `This task is marked as done, but it depends on ${unitName(needed)}, whose last verification failed.`,
        };
      }
    }
  },
};
