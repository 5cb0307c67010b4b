/** The parts of an ecosystem plan that briefs and handed-off plans carry. */

import type { PlanContext } from '../../core/types';
import {
  aspectOf,
  buildSequenceOf,
  lockedDecisionsOf,
  verifiedFactsOf,
  type Workstream,
  workstreamsOf,
} from '../../methods/ecosystem/facts';
import { placeName, recheckFacts } from '../../methods/ecosystem/pins';
import { isWritten, type Point, pointsUnder } from '../../document/points';
import { writtenSections } from '../../core/sections';
import { plainName } from '../../document/headings';
import type { Span } from '../../document/model';
import { contains, textAt } from '../../base/spans';
import { listed } from '../../base/quote';
import { code, escaped } from '../../base/markdown';
import { pointWords } from '../../document/words';

const isLabel = ({ passages, lead, code: blocks }: Point): boolean =>
  passages.length + blocks.length === 1 && /^[^.]{0,40}:$/.test(lead.inline.text);

/** What a section says, one line for each paragraph, item or row, without placeholders. */
export function saidIn(context: PlanContext, id: string): string[] {
  return writtenSections(context, id)
    .flatMap((section) => pointsUnder(context.plan, section))
    .filter((point) => isWritten(point) && !isLabel(point))
    .map((point) => pointWords(context.plan, point));
}

/** The context, with the locked decisions wherever the plan keeps them. */
export function backgroundOf(context: PlanContext): string[] {
  const said = saidIn(context, 'context');
  const sections = writtenSections(context, 'context');
  const apart = lockedDecisionsOf(context).filter(
    (decision) => !sections.some((section) => contains(section, decision)),
  );
  return [...said, ...apart.map(({ text }) => escaped(text))];
}

/** A fact whose evidence has drifted says so, or whoever gets it would take it as checked. */
export function factLines(context: PlanContext): string[] {
  const doubted = recheckFacts(context).filter(({ verdict }) => ['moved', 'changed', 'gone'].includes(verdict.state));
  return verifiedFactsOf(context).map((fact) => {
    const warnings = doubted
      .filter((each) => each.fact === fact)
      .map(({ citation, verdict }) => {
        const place = code(placeName(citation));
        if (verdict.state === 'moved') return ` The text of ${place} is now at line ${verdict.now?.first}.`;
        return ` Check this again first: ${place} ${verdict.state === 'gone' ? 'is gone' : 'has changed'} since it was verified.`;
      });
    return pointWords(context.plan, fact) + warnings.join('');
  });
}

export function workstreamTitle({ id, name }: Workstream): string {
  const bare = name.replace(/ ?\((?:deep|roadmap)[^()]{0,20}\)$/i, '');
  return !bare || id === name ? bare || id : `${id}: ${bare}`;
}

/** By id, key or name, in any letter case. Throws, naming those that the plan has. */
export function findWorkstream(context: PlanContext, wanted: string): Workstream {
  const all = workstreamsOf(context);
  const namesOf = (each: Workstream): string[] =>
    [each.id, each.key ?? each.id, each.name, workstreamTitle(each)].map(plainName);
  const found = all.find(({ id }) => id === wanted) ?? all.find((each) => namesOf(each).includes(plainName(wanted)));
  if (found) return found;
  const known = all.length > 0 ? `Its workstreams are ${listed(all.map(({ id }) => id))}.` : 'It has none yet.';
  throw new Error(`${context.path} has no workstream "${wanted}". ${known}`);
}

/** The workstreams that the build sequence puts before this one, and those that wait for it. */
export function neighboursOf(context: PlanContext, workstream: Workstream): Record<'before' | 'after', Workstream[]> {
  const { dependencies } = buildSequenceOf(context);
  const others = (own: 'dependent' | 'prerequisite', other: 'dependent' | 'prerequisite'): Workstream[] => [
    ...new Set(
      dependencies
        .filter((each) => each[own].workstream === workstream && each[other].workstream !== workstream)
        .flatMap((each) => each[other].workstream ?? []),
    ),
  ];
  return { before: others('dependent', 'prerequisite'), after: others('prerequisite', 'dependent') };
}

/** A workstream's cells in an overview row or a column lie outside its span. */
export function belongsTo(workstream: Workstream, span: Span): boolean {
  return contains(workstream, span) || workstream.passages.some((passage) => contains(passage, span));
}

/** A workstream as it is written, and then its cells elsewhere, each with its label. */
export function workstreamText(context: PlanContext, workstream: Workstream): string {
  const { plan } = context;
  const cells = workstream.passages.flatMap((cell) => {
    const label = contains(workstream, cell) ? undefined : aspectOf(context, cell);
    return label ? `- ${textAt(plan, label)}: ${textAt(plan, cell)}` : [];
  });
  return [textAt(plan, workstream), ...cells].join('\n');
}
