/** How plans say that a task is done, given up or held up, and that a box is no task at all. */

import { firstFrom } from '../../../base/spans';
import { namesOf } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import type { Inline, Item, Passage, Section } from '../../../document/model';
import { headingSaysDone, titleSaysDone } from '../../lifecycle/done-heading';
import type { UnitState } from './types';

const CANCELLED = String.raw`cancell?ed|skipped|dropped|descoped|obsolete|superseded|deferred|postponed|won'?t (?:do|fix)|not needed|out of scope`;
const BLOCKED = String.raw`blocked|on hold`;

/** The word stands apart from the task's subject: "Show cancelled orders" has no mark. */
function markOf(words: string): (prose: string) => boolean {
  const apart = new RegExp(
    String.raw`[([]\W{0,3}(?:${words})(?:[)\]]| ?[:,;—–]| - | (?:by|on|to|until)\b)|(?:[—–]| -) \W{0,3}(?:${words})(?:\.?$| ?[:,;(—–]| (?:by|on|to|until)\b)|^\W{0,4}(?:\S{0,8}\d\S{0,3} )?(?:${words}) ?[:—–]`,
    'i',
  );
  const shouted = new RegExp(
    String.raw`(?:^\W{0,4}|\d[.:]? |[.:] |\p{So}\uFE0F? ?)(?:${words.toUpperCase()})\b(?![\w-]| \p{Ll})`,
    'u',
  );
  return (prose) => apart.test(prose) || shouted.test(prose);
}
const saysCancelled = markOf(CANCELLED);
const saysBlocked = markOf(BLOCKED);
/** What waits for another task of the plan is free once that is done. */
const WAITS_FOR_TASK = /blocked[ -](?:by|on):? (?:tasks? |[A-Z]{1,4}-?)?\d/i;

/** What the words of a heading, box or cell say of their task. */
export const markedState = perInline(({ text, prose, struck }): UnitState | undefined => {
  const words = prose.slice(0, 400);
  const isStruck = struck.some(({ from, to }) => from < 16 && (to - from > 24 || (to - from) * 2 > text.length));
  if (isStruck || saysCancelled(words)) return 'cancelled';
  return saysBlocked(words) && !WAITS_FOR_TASK.test(words) ? 'blocked' : undefined;
});

/** The value of a status field, cell or attribute. */
export function statusOf(value: string): UnitState | undefined {
  const word = value.replace(/^[^\p{L}]+/u, '');
  if (new RegExp(`^(?:${CANCELLED})\\b`, 'i').test(word)) return 'cancelled';
  if (new RegExp(`^(?:${BLOCKED})\\b`, 'i').test(word)) return 'blocked';
  const isDone = /^(?:done|completed?|finished|shipped|merged|implemented)\b(?! (?:when|if|once|by))/i.test(word);
  return isDone || /^(?:[✅✔✓☑]|\[x\])/iu.test(value) ? 'done' : undefined;
}

/** What a heading, or one above it, says of all that stands under it. */
export function sectionState({ heading, parent, level, blocks }: Section): UnitState | undefined {
  if (!heading || !parent) return undefined;
  if (level === 1) return titleSaysDone(heading.inline) ? 'done' : undefined;
  const [first] = blocks;
  const fields = first?.type === 'list' ? first.items.map(({ lead }) => lead) : [first];
  const status = fields.map((field) => field?.type === 'paragraph' && /^Status: (.*)/i.exec(field.inline.text)?.[1]);
  const own = headingSaysDone(heading.inline) ? 'done' : markedState(heading.inline);
  return own ?? statusOf(status.find(Boolean) || '') ?? sectionState(parent);
}

const CRITERIA = String.raw`(?:\w+ ){0,2}(?:criteria|verification|validation)(?: checklist| steps| commands?| status)?|acceptance(?: \w+){0,2}|(?:validation and )acceptance|definition of done(?: checklist)?|(?:completion|final|pr) check(?:s|list)|done when|verify|success metrics|expected (?:outcomes?|results?)`;
const NO_WORK = String.raw`(?:\w+ ){0,2}(?:questions?|decisions?|options|choices|alternatives(?: considered)?|assumptions|risks|gates?|prerequisites|preconditions)|decision log|(?:non )?goals|constitution check.*|(?:self |code |pre \w+ )?review|(?:\w+ ){0,2}review(?:er)? (?:checklist|guidance)|out of scope|future(?: \w+)?|(?:question|q) ?\d+`;
const CRITERIA_NAME = new RegExp(`^(?:${CRITERIA})$`);
const NO_WORK_NAME = new RegExp(`^(?:${CRITERIA}|${NO_WORK})$`);

/** "Phase 4: Verification" and "Add input validation" are work. */
const nameOf = (inline: Inline): string => {
  const [whole = '', first = whole] = namesOf(inline);
  return /^(?:add|implement|write|create|build|fix|update|input|form|schema|config\w*) /.test(first) ? '' : first;
};
export const namesCriteria = perInline((inline) => CRITERIA_NAME.test(nameOf(inline)));
const namesNoWork = perInline((inline) => NO_WORK_NAME.test(nameOf(inline)) || inline.text.endsWith('?'));

/** What introduces an item, from the inside out: the paragraph above its list, its parents, then the headings. */
export function labelsOf({ list, parent, section }: Item): Passage[] {
  const { blocks } = parent ?? section;
  const above = blocks[firstFrom(blocks, list.start) - 1];
  const label = above?.type === 'paragraph' && !parent?.box && isLabel(above.inline) ? [above] : [];
  return [...label, ...(parent ? labelsOf(parent) : headingsOver(section))];
}

const isLabel = ({ text }: Inline): boolean => /[:?]$/.test(text) || text.length < 40;

export const headingsOver = ({ heading, parent, level }: Section): Passage[] =>
  heading && parent && level > 1 ? [heading, ...headingsOver(parent)] : [];

/** Criteria, a question's choices and the author's own checklist have boxes too. */
export const isNoWork = (labels: readonly Passage[]): boolean => labels.some(({ inline }) => namesNoWork(inline));
