import type { Problem, Rule } from '../../../core/types';
import { replace } from '../../../base/edits';
import type { Element, Inline, Plan } from '../../../document/model';
import { isUnwritten, placeholdersIn } from '../../../document/placeholders';
import { quote } from '../../../base/quote';
import { hasWords } from './support/lists';
import { samplePlan } from './support/samples';
import { FILLERS } from './support/skeletons';
import { elementsOf, removal } from './support/tags';

const NEEDS = {
  mission: 'Describe the project, the change and its checks.',
  intro: 'Say what the step does and what must come first.',
  actions: 'List at least one "- action:".',
  red: 'List at least one "- test:".',
  success: 'List at least one "- [ ]" check that proves the step worked.',
  files: 'List the parts of the plan, or remove the tag.',
} as const;

export const emptyTag: Rule = {
  id: 'step/empty-tag',
  severity: 'error',
  kinds: ['step'],
  summary: 'Every tag and every item says something.',
  why: 'CVM rejects an empty mission, intro or list. It accepts "TBD", which gives the executor nothing to act on; that is a warning.',
  example: { bad: samplePlan({ success: '' }), good: samplePlan() },
  *check({ plan }) {
    for (const element of elementsOf(plan)) {
      const { name, content, entries, open } = element;
      if (name === 'block') continue;
      const isProse = name === 'mission' || name === 'intro';
      if (isProse ? content.start === content.end : !entries.some(hasWords) && !holdsText(plan, element)) {
        const inner = { start: open.end, end: element.close?.start ?? element.end };
        const edits = [
          replace(plan, element.strayLines.length > 0 ? { ...inner, end: open.end } : inner, `\n${FILLERS[name]}\n`),
        ];
        yield {
          span: open,
          message: `This <${name}> is empty. ${NEEDS[name]}`,
          ...(name === 'files' && { severity: 'warning' }),
          fixes: [{ title: 'Insert a placeholder', edits }],
        };
      } else if (!isProse) yield* emptyEntries(plan, element);
      else if (isDeferred(content.inline) || content.inline.text === '') {
        yield { span: content, severity: 'warning', message: `This <${name}> says nothing yet. ${NEEDS[name]}` };
      }
    }
  },
};

/** Lines without a bullet are reported as such. */
function holdsText(plan: Plan, { strayLines }: Element): boolean {
  return strayLines.some(
    ({ start, end }) =>
      plan.text[start] !== '<' &&
      plan.text[start] !== '#' &&
      plan.text[end - 1] !== ':' &&
      !plan.text.slice(start, end).endsWith('-->'),
  );
}

/** Our own placeholders are left to plan/placeholder. */
const isDeferred = (inline: Inline): boolean => isUnwritten(inline) && placeholdersIn(inline).length === 0;

function* emptyEntries(plan: Plan, { name, entries }: Element): Iterable<Problem> {
  // "TBD" as an action or a criterion is vague, and reported as such.
  const isJudgedElsewhere = name === 'actions' || name === 'success';
  for (const entry of entries) {
    const { words } = entry;
    if (!hasWords(entry)) {
      const fix = { title: 'Remove the empty item', edits: [removal(plan, entry)] };
      yield { span: entry, message: 'This item has no text. Write it or remove it.', fixes: [fix] };
    } else if (!isJudgedElsewhere && isDeferred(words.inline)) {
      const message = `This item holds only ${quote(words.inline.text, 30)}. Write it or remove it.`;
      yield { span: words, severity: 'warning', message };
    }
  }
}
