import { distinct } from '../../../base/markdown';
import { listed } from '../../../base/quote';
import { headingSpan } from '../../../core/sections';
import type { PlanContext, Rule } from '../../../core/types';
import { perInline } from '../../../document/inline';
import { isStatement, perEntry } from '../../../language/entries';
import { anyOf, NEGATION } from '../../../language/words';
import { entriesFor, statementsOf } from '../facts/sections';
import { finishedSection, passagesFor } from './support';

const SCOPE = ['goal-scope', 'summary'];
const DEMANDS = [
  {
    words: 'what stays fixed',
    pattern: anyOf(
      String.raw`un(?:changed|touched|affected|modified)|intact|alone|fixed|frozen|stay\w*|remain\w*|preserv\w+|reus\w+|keeps?|kept|same|as (?:is|before|today)|boundar(?:y|ies)|(?:not|\w+n't|no|nothing) (?:\S+ ){0,4}(?:chang|touch|alter|modif|affect)\w+`,
    ),
  },
  {
    words: 'what is out of scope',
    pattern: anyOf(
      String.raw`(?:out|outside|beyond|not in)[- ](?:\w+[- ]){0,2}scope|^out|non[- ]?goals?|follow[- ]ups?|future|later|defer\w*|postpon\w+|exclu\w+|left (?:out|for|to)|not (?:doing|part|in this|included|covered)`,
    ),
  },
];
const ABOUT_CHANGE = anyOf(
  String.raw`goals?|aims?|objectives?|problem|bug|why|context|chang\w+|in|scope|what|summary|cause|background|approach|fix|now|today`,
);

const linesIn = (text: string): string[] => DEMANDS.flatMap(({ words, pattern }) => (pattern.test(text) ? words : []));
const linesOf = perInline(({ text }) => linesIn(text));

/** For each statement: which lines it draws, and whether it could draw one in words that we do not know. */
const read = perEntry((content) => {
  const statements = statementsOf(content);
  const labels = statements.map((each) => each.labels.map(({ text }) => text).join(' '));
  const drawn = [...labels, ...statements.map(({ body }) => body.text)].flatMap(linesIn);
  const isAboutChange = labels.every((label) => ABOUT_CHANGE.test(label) && !NEGATION.test(label));
  const isLine =
    content.cells.length > 0 || labels.every((label) => (label ? linesIn(label).length > 0 : labels.length === 1));
  return {
    drawn,
    isPlaced: isAboutChange || (drawn.length > 0 && isLine),
    isLabelled: labels.some(Boolean),
    isPlain: statements.length < 3 && !statements.some(({ body }) => NEGATION.test(body.text)),
  };
});
const plan = (scope: string): string => `## Goal and Scope\n\nThe till stops losing baskets on reconnect.${scope}\n`;

/** The lines that the summary or the scope section draws. */
export const linesDrawn = (context: PlanContext): string[] =>
  distinct(SCOPE.flatMap((id) => entriesFor(context, id)).flatMap((entry) => read(entry).drawn));

export const incompleteScope: Rule = {
  id: 'stateful/incomplete-scope',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary: 'The scope says what stays fixed and what is left out.',
  why: 'Work on shared state spreads unless the plan fences it in. Name the boundaries and modes that stay as they are, and the follow-ups that this plan does not take on. Either may stand in the summary, the scope section or a section of its own. The rule judges a list whose every item it can place, and a scope of one or two plain sentences. Longer prose is left to a person.',
  example: { bad: plan(''), good: plan(' The wire format stays as it is. Split payments are out of scope.') },
  *check(context) {
    const section = SCOPE.map((id) => finishedSection(context, id)).find(Boolean);
    if (!section) return;
    const entries = SCOPE.flatMap((id) => entriesFor(context, id)).filter(isStatement);
    // Either line may stand above the section, among the assumptions or under a heading of its own.
    const elsewhere = [
      ...context.plan.passages.filter(({ type, start, inline }) =>
        type === 'heading' ? start >= section.start && inline.text.length < 40 : start < section.start,
      ),
      ...passagesFor(context, 'assumptions').filter(({ inline }) =>
        /\bun(?:changed|touched)|out of scope/i.test(inline.text),
      ),
    ];
    const drawn = new Set([...linesDrawn(context), ...elsewhere.flatMap(({ inline }) => linesOf(inline))]);
    const unsaid = DEMANDS.map(({ words }) => words).filter((words) => !drawn.has(words));
    // Prose may draw a line in any words. A list is read whole, once each item has its place.
    const [first, ...others] = entries.map(read);
    const isList =
      entries.some(({ passages: [own] }) => own?.item ?? own?.row) || others.some(({ isLabelled }) => isLabelled);
    const isRead = others.every(({ isPlaced }) => isPlaced) && (isList || (drawn.size === 0 && first?.isPlain));
    if (unsaid.length === 0 || !isRead) return;
    yield {
      span: headingSpan(section),
      message: `The scope does not say ${listed(unsaid, 'or')}. Add a line for ${unsaid.length > 1 ? 'each' : 'it'}.`,
    };
  },
};
