/** What an ordinary plan asks to be checked once all its tasks are done. */

import { within } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { headingName } from '../../../document/headings';
import type { Section, Span } from '../../../document/model';
import { elementsIn } from './elements';
import { unitsOf } from './index';
import { namesCriteria } from './marks';
import type { Unit } from './types';

const TESTING = /^(?:tests?|testing|test(?:ing)? (?:plan|strategy)|how to (?:test|verify))$/;

/** They are verified like tasks, and never handed out or counted. A plan without tasks is one as a whole. */
export const closingsOf: (context: PlanContext) => readonly Unit[] = perContext((context) => {
  const { plan, path, method } = context;
  if (method.isTagged || method.isStrict) return [];
  const tasks = unitsOf(context);
  const isApart = (span: Span): boolean => !tasks.some(({ start, end }) => start < span.end && span.start < end);
  const outermost = (section: Section): Section[] => {
    const { heading, level } = section;
    const isNamed = heading && level > 1 && (namesCriteria(heading.inline) || TESTING.test(headingName(section)));
    return isNamed && isApart(section) ? [section] : section.children.flatMap(outermost);
  };
  const found = [
    ...outermost(plan.root).map((section) => ({ span: section, title: section.heading?.inline.text ?? '' })),
    ...elementsIn(plan, 'verification').flatMap((span) => (isApart(span) ? { span, title: 'Verification' } : [])),
  ];
  const whole = { span: { start: 0, end: plan.text.length }, title: 'The whole plan' };
  return (tasks.length > 0 ? found : [whole]).map(({ span: { start, end }, title }, index) => ({
    start,
    end,
    file: { plan, path },
    form: 'closing',
    id: index === 0 ? 'final' : `final_${index + 1}`,
    title,
    state: 'open',
    optional: false,
    needs: [],
    boxes: within(plan.tasks, { start, end }),
    section: undefined,
  }));
});
