import type { Rule } from '../../../../core/types';
import { storedPinsOf } from '../../pins';
import { pinFaultMessage } from '../../../../records/pins/file';
import { headingSpan, sectionsFor } from '../../../../core/sections';
import { baseName } from '../../../../base/paths';
import { exampleFacts } from './support';

export const unreadablePins: Rule = {
  id: 'pins/unreadable-file',
  severity: 'warning',
  kinds: ['ecosystem'],
  summary: 'The pin file beside an ecosystem plan can be read.',
  why: 'A file that is damaged, holds a merge conflict or comes from a newer Planwarden is never overwritten, and no fact is rechecked against it. A plan without verified facts has no pins.',
  example: {
    path: 'clock.md',
    files: { 'clock.pins.json': '{ "version": 1, "pins": [' },
    bad: exampleFacts('A code lives for one minute: `src/codes.js:1`.'),
    good: '## Context\n\nOn 3 May, 40 lockers refused every code.\n',
  },
  *check(context) {
    const [section] = sectionsFor(context, 'verified-facts');
    const fault = section && storedPinsOf(context).fault;
    if (section && fault) yield { span: headingSpan(section), message: pinFaultMessage(baseName(context.path), fault) };
  },
};
