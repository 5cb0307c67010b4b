import { listed, quote } from '../../../base/quote';
import { perContext } from '../../../core/per-context';
import { writtenPassages } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { plainName } from '../../../document/headings';
import { buildSequenceOf, workstreamsOf } from '../facts';
import { sequenced } from './sample';

/** The headings and bold or leading words of the workstreams section, each between spaces. */
const titlesOf = perContext((context) =>
  writtenPassages(context, 'workstreams')
    .map(({ type, inline: { text, strong } }) =>
      type === 'heading' ? text : strong[0]?.from === 0 ? strong[0].text : text.split(' ', 1)[0],
    )
    .map((title = '') => ` ${plainName(title.replace(/\(.*/, ''))} `)
    .join(''),
);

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
      // The plan may give the id to something, though not in a form that is read as a workstream.
      if (reference.text.length > 1 && titlesOf(context).includes(` ${plainName(reference.text)} `)) continue;
      yield {
        span: reference,
        message: `The plan has no workstream ${quote(reference.text)}. Use ${listed(ids, 'or')}, or add the workstream.`,
      };
    }
  },
};
