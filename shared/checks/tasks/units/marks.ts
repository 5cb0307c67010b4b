/** How plans say that a task is done, given up or held up, and that a box is no task at all. */

import { firstFrom } from '../../../base/spans';
import { namesOf } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import type { Block, Inline, Item, Passage, Section } from '../../../document/model';
import { headingSaysDone, titleSaysDone } from '../../lifecycle/done-heading';
import type { UnitState } from './types';

const CANCELLED = String.raw`cancell?ed|skipped|dropped|descoped|obsolete|superseded|deferred|postponed|abandoned|won'?t ?(?:do|fix)|(?:not|no longer) needed|n\/a|out of scope`;
const BLOCKED = String.raw`blocked|on hold|waiting(?= on| for)`;

/** The word stands apart from the task's subject: "Show cancelled orders" has no mark. */
function markOf(words: string): (prose: string) => boolean {
  const apart = new RegExp(
    String.raw`[([]\W{0,3}(?:${words})(?:[)\]]| ?[:,;—–]| - | (?:by|on|for|to|until)\b)|[⛔🚫❌⏸]\uFE0F? ?(?:${words})\b|(?:[—–]| -) \W{0,3}(?:${words})(?:\.?$| ?[:,;(—–]| (?:by|on|for|to|until)\b)|^\W{0,4}(?:\S{0,8}\d\S{0,3} )?(?:${words}) ?[:—–]`,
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
const WAITS_FOR_TASK = /(?:blocked|waiting)[ -](?:by|on|for):? (?:tasks? |[A-Z]{1,4}-?)?\d/i;

/** What the words of a heading, box or cell say of their task. */
export const markedState = perInline(({ text, prose, struck }): UnitState | undefined => {
  const words = prose.slice(0, 400);
  const isStruck = struck.some(
    ({ from, to }) =>
      from < 16 &&
      (to - from > 24 ||
        (to === text.length && /\d\W{0,3}$/.test(text.slice(0, from))) ||
        (to - from) * 2 > text.length),
  );
  if (isStruck || saysCancelled(words)) return 'cancelled';
  return saysBlocked(words) && !WAITS_FOR_TASK.test(words) ? 'blocked' : undefined;
});

/** The value of a status field, cell or attribute. */
export function statusOf(value: string): UnitState | undefined {
  const word = value.replace(/^[^\p{L}]+/u, '');
  if (new RegExp(`^(?:${CANCELLED})\\b`, 'i').test(word)) return 'cancelled';
  if (new RegExp(`^(?:${BLOCKED})\\b`, 'i').test(word)) return 'blocked';
  const isDone =
    /^(?:done|completed?|finished|shipped|merged|implemented|closed)\b(?! (?:when|if|once|by|is|are|means))/i.test(
      word,
    );
  return isDone || /^(?:[✅✔✓☑]|\[x\])/iu.test(value) ? 'done' : undefined;
}

/** The paragraphs that speak of a section or item itself: its own, and those of its quotes and plain bullets. */
export const passagesOf = (blocks: readonly Block[]): Passage[] =>
  blocks.flatMap((block) => {
    if (block.type === 'quote') return passagesOf(block.blocks);
    if (block.type !== 'list') return block.type === 'paragraph' ? block : [];
    return block.ordered ? [] : block.items.flatMap(({ box, lead }) => (box ? [] : (lead ?? [])));
  });

/** Markdown joins the lines of a block of fields into one paragraph. */
const statedIn = perInline(({ text, prose }): UnitState | undefined => {
  const at = /^(?:Status|State|状态|ステータス) ?[:：] ?/i.exec(prose) ?? /^[\w ]{2,20}:.{0,300}? Status: /.exec(prose);
  if (at) return statusOf(text.slice(at[0].length));
  if (/^Blocked: (?!no\.?$|none|false|n\/a|[-—–]|tasks? |[A-Z]{0,4}-?\d)/i.test(prose)) return 'blocked';
  return /^(?:(?:✅ ?)(?:done|completed?)|done|completed)[.!]?(?: ?✅)?$/i.test(prose) ? 'done' : undefined;
});
/** Further down, a status is that of something which the task describes. */
const MAX_FIELDS = 6;

export const fieldState = (passages: readonly Passage[]): UnitState | undefined =>
  passages
    .slice(0, MAX_FIELDS)
    .map(({ inline }) => statedIn(inline))
    .find(Boolean);

/** What a heading, or one above it, says of all that stands under it. */
export function sectionState({ heading, parent, level, blocks }: Section): UnitState | undefined {
  if (!heading || !parent) return undefined;
  if (level === 1) return titleSaysDone(heading.inline) ? 'done' : undefined;
  const isDone =
    headingSaysDone(heading.inline) || /(?:\[x\]|:(?:white|heavy)_check_mark:)$/i.test(heading.inline.prose);
  const own = isDone ? 'done' : markedState(heading.inline);
  return own ?? fieldState(passagesOf(blocks)) ?? sectionState(parent);
}

const CRITERIA = String.raw`(?:\w+ ){0,2}(?:criteria|verification|validation)(?: checklist| steps| commands?| status)?|acceptance(?: \w+){0,2}|(?:validation and )acceptance|definition of done(?: checklist)?|(?:completion|final|pr) check(?:s|list)|done when|verify|success metrics|(?:expected|measurable|key) (?:outcomes?|results?)|dod|what (?:success|done) looks like|验收(?:标准|条件)?|成功标准|验证|受け入れ(?:基準|条件)|完了条件|(?:akzeptanz|abnahme|erfolgs)kriterien|crit[eèé]ri?[eo]s d.{1,20}|критерии .{1,20}`;
const NO_WORK = String.raw`(?:\w+ ){0,2}(?:questions?|decisions?|options|choices|alternatives(?: considered)?|assumptions|risks|gates?|prerequisites|preconditions)|decision log|(?:questions?|decisions?) (?:for|to|needed|required)\b.*|unresolved|(?:non )?goals|objectives|outcomes|must haves|nice to haves?|backlog|follow ups|constitution check.*|(?:self |code |pre \w+ )?review|(?:\w+ ){0,2}review(?:er)? (?:checklist|guidance)|out of scope|future(?: \w+)?|(?:question|q) ?\d+`;
const CRITERIA_NAME = new RegExp(`^(?:${CRITERIA})$`);
const NO_WORK_NAME = new RegExp(`^(?:${CRITERIA}|${NO_WORK})$`);

/** "Phase 4: Verification" and "Add input validation" are work. */
const nameOf = (inline: Inline): string => {
  const [whole = '', first = whole] = namesOf(inline);
  return /^(?:add|implement|write|create|build|fix|update|input|form|schema|config\w*) /.test(first) ? '' : first;
};
export const namesCriteria = perInline((inline) => CRITERIA_NAME.test(nameOf(inline)));
const namesNoWork = perInline(
  (inline) => NO_WORK_NAME.test(nameOf(inline)) || /[?？]$|\b(?:pick|choose|select) one\W{0,2}$/i.test(inline.text),
);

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
export function isNoWork(labels: readonly Passage[], words?: Inline): boolean {
  const isOrder = words !== undefined && ORDER.test(words.text.slice(0, 400));
  if (words && /^Option [A-Z1-9]\b ?[:—–(-]/.test(words.text)) return true;
  return labels.some(({ inline }) => namesNoWork(inline) && !(isOrder && MAY_BE_FEATURE.test(nameOf(inline))));
}

/** "CLI options" and "Email validation" name a feature, where the box under them orders a change to a file. */
const MAY_BE_FEATURE = /^\w+ (?:\w+ )?(?:options|validation|verification|gates?)$|^review$/;
const ORDER = /^(?:add|create|implement|write|modify|update|edit)\b.*\w\/[\w-]+\.\w/i;
