import type { Fix, PlanContext, Rule } from '../../../core/types';
import { type Workstream } from '../facts';
import { depthNamed } from '../facts/depth';
import { perInline } from '../../../document/inline';
import { cue } from '../../../document/points';
import { writtenPassages } from '../../../core/sections';
import { insert } from '../../../base/edits';
import type { Plan } from '../../../document/model';
import { absence } from '../../../checks/structure/absence';
import { listed } from '../../../base/quote';
import { inEnglish } from '../../../language/english';
import { called, writtenWorkstreams } from './written';

export const noDepth: Rule = {
  id: 'ecosystem/no-depth',
  severity: 'warning',
  kinds: ['ecosystem'],
  summary: 'Each workstream is marked as deep or roadmap.',
  why: `A deep workstream is ready to build; a roadmap one names only its seams and phases. Unmarked, a sketch is mistaken for a design.

The depth may stand in the heading, after a \`Depth:\` label, in a table column or in a sentence above the workstreams. A plan that sorts its workstreams into two kinds in words of its own gets advice only, as does a workstream that uses one of the two words in passing.`,
  example: {
    bad: '## Workstream A: Clock (deep)\n\nEdit `clock.c`.\n\n## Workstream B: Courier app\n\nShow the drift.\n',
    good: '## Workstream A: Clock (deep)\n\nEdit `clock.c`.\n\n## Workstream B: Courier app (roadmap)\n\nShow the drift.\n',
  },
  *check(context) {
    const all = writtenWorkstreams(context);
    const unmarked = all.filter(({ depth }) => !depth);
    const [first] = unmarked;
    const isSure =
      unmarked.length < all.length || (inEnglish(context) && !sortsOtherwise(context, all) && !all.every(mayBeMarked));
    if (first && unmarked.length > 2 && unmarked.length === all.length) {
      const names = listed(unmarked.slice(0, 8).map(called));
      yield { span: first.label, ...absence(isSure, `No depth is given for ${names}. Mark each as deep or roadmap.`) };
      return;
    }
    for (const workstream of unmarked) {
      const mayBeThere = mayBeMarked(workstream) || /\b(?:level|only|later)\b/i.test(tagOf(workstream) ?? '');
      yield {
        span: workstream.label,
        ...absence(isSure && !mayBeThere, `No depth is given for ${called(workstream)}. Mark it as deep or roadmap.`),
        fixes: markings(context.plan, workstream),
      };
    }
  },
};

const tag = cue(/(?<=[([])[^()[\]]{1,40}(?=[)\]]$)|(?<= [—–·] )[^—–·]{2,40}$/);
const tagOf = ({ passages: [first] }: Workstream): string | undefined => first && tag(first.inline)?.text;

const mentionsDepth = perInline(({ prose }) => depthNamed(prose) !== undefined);
const mayBeMarked = ({ passages }: Workstream): boolean => passages.some(({ inline }) => mentionsDepth(inline));
const speaksOfDepth = cue(
  /\b(?:deep|depth|road ?map|in (?:full|detail)|detailed|outline[sd]?|sketch\w*|specified|(?:only|just) (?:\w+ ){0,2}seams)\b/i,
);

/** Whether the workstreams fall into two groups by heading or tag, or the words above them speak of depth. */
function sortsOtherwise(context: PlanContext, all: readonly Workstream[]): boolean {
  const tags = all.map(tagOf);
  const groups = all.map(({ section, passages }) => section?.parent ?? passages[0]?.section);
  const isSplit = (kinds: readonly unknown[]): boolean =>
    kinds.length > 2 && kinds.every(Boolean) && new Set(kinds).size === 2;
  const above = writtenPassages(context, 'workstreams').filter(({ end }) => end <= (all[0]?.start ?? 0));
  return isSplit(tags) || isSplit(groups) || above.some(({ inline, row }) => !row && speaksOfDepth(inline));
}

const markings = (plan: Plan, { section, label }: Workstream): Fix[] =>
  (section ? ['deep', 'roadmap'] : []).map((depth) => ({
    title: `Mark as ${depth}`,
    edits: [insert(plan, label.end, ` (${depth})`)],
  }));
