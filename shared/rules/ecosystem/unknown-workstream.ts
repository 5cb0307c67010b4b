import type { Rule } from '../../engine/types';
import { buildSequenceOf, workstreamsOf } from '../../facts/ecosystem';
import { listed, quote } from '../quote';
import { sequenced } from './sample';

export const unknownWorkstream: Rule = {
  id: 'ecosystem/unknown-workstream',
  severity: 'error',
  kinds: ['ecosystem'],
  summary: 'The build sequence names only workstreams that exist.',
  why: 'An id that no workstream has is a slip of the pen or the trace of a workstream that was removed.',
  example: {
    bad: sequenced('WS1.', 'WS2 depends on WS3.'),
    good: sequenced('WS1.', 'WS2 depends on WS1.'),
  },
  *check(context) {
    const { references, dependencies } = buildSequenceOf(context);
    const ids = workstreamsOf(context)
      .map(({ id }) => id)
      .slice(0, 12);
    const reported = new Set<string>();
    for (const reference of [...references, ...dependencies.map(({ prerequisite }) => prerequisite)]) {
      if (reference.workstream || reported.has(reference.text)) continue;
      reported.add(reference.text);
      yield {
        span: reference,
        message: `The plan has no workstream ${quote(reference.text)}. Use ${listed(ids, 'or')}, or add the workstream.`,
      };
    }
  },
};
