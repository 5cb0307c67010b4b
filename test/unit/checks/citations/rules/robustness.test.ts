import fc from 'fast-check';
import { expect, it } from 'vitest';
import { citationsOf } from '../../../../../shared/checks/citations/facts';
import { applyEdits } from '../../../../../shared/base/edits';
import { citationRules } from '../../../../../shared/checks/citations/rules';
import { contextOf, findingsOf } from '../../../../support/rules';
import { files } from './plans';
import { commandLinesOf } from '../../../../../shared/checks/shell/find';
import { commandRules } from '../../../../../shared/checks/commands/rules';

const PIECES = [
  ...'`|`| | | |\n|\r\n|\n\n|- |1. |```sh\n|"|(|)|[|](|\\|/|..|:|:9|#L2| && |é|😀|&amp;|**|<block id="01-a">\n'.split(
    '|',
  ),
  'Edit ',
  'Delete ',
  'Create ',
  ' in ',
  'line 7 of ',
  'cd ',
  'make ',
  'git rm ',
  'constructor',
  '__proto__',
  'src/cart/total.ts',
  'Edit src/cart/totals.ts ',
  '`roundTotals`',
  ' npm run biuld ',
  'pnpm --filter ',
];
const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));

it('keeps every span in the text, and every fix removes its finding', () => {
  const property = fc.property(texts, fc.constantFrom('generic', 'step', 'ecosystem'), (text, kind) => {
    const options = { files, kind };
    const context = contextOf(text, options);
    const spans = [
      ...citationsOf(context).flatMap((cited) => [cited, cited.pathSpan, cited.lines ?? cited]),
      ...commandLinesOf(context),
    ];
    expect(spans.filter(({ start, end }) => !(start >= 0 && start < end && end <= text.length))).toEqual([]);
    for (const rule of [...citationRules, ...commandRules]) {
      for (const { message, fixes } of findingsOf(rule, text, options)) {
        const after = fixes.flatMap((fix) => findingsOf(rule, applyEdits(text, fix.edits), options));
        expect(after.map((finding) => finding.message)).not.toContain(message);
      }
    }
  });
  fc.assert(property, { seed: 3, numRuns: 400 });
});
