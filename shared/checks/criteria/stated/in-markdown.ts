/** `Run:` and `Expected:` pairs, and criteria with commands. */

import { around, contains, textAt, trimmed, within } from '../../../base/spans';
import { partOf } from '../../../document/inline';
import { linesIn } from '../../../document/lines';
import type { Code, Located, Passage, Plan } from '../../../document/model';
import { isTicked } from '../../../document/tasks';
import type { Unit } from '../../tasks/units';
import { headingsOver, labelsOf, namesCriteria } from '../../tasks/units/marks';
import { isUsualCheck, readCriterion } from '../read';
import { isBareCommand } from './bare';
import type { Finds, Stated } from './types';
import { commandLinesInCode, inlineCommandLines } from '../../shell/find';

const LABEL =
  /(?<=^|[ (])(?:(Expect(?:ed)?(?: (?:output|results?|outcome))?(?: \([^()]{1,40}\))?)|Run(?: [^:.\uFFFC]{1,40})?|Command|Verify|Verification|Validation|Acceptance)[:：] ?/g;
const ASKS_TO_RUN = /(?:^|[:.] )(?:re-?)?(?:run|verify)\b/i;

/** Commands that wait for the `Expected:` after them. `isAsked` if they are meant as a check even without one. */
interface Pending extends Stated {
  readonly isAsked: boolean;
  readonly isInterrupted?: boolean;
}

export function inMarkdown(plan: Plan, unit: Unit): Finds {
  const finds: Finds = { stated: [], unchecked: [] };
  let pending: Pending | undefined;
  let announced = false;
  const settle = (next?: Pending): void => {
    if (pending?.isAsked && pending.commands?.every(isUsualCheck)) finds.stated.push(pending);
    else if (pending?.isAsked) finds.unchecked.push(pending);
    pending = next;
  };
  const blocks = [...within(plan.passages, unit), ...within(plan.code, unit)].sort((a, b) => a.start - b.start);
  for (const block of blocks) {
    if (block.type === 'code') {
      settle(fenced(plan, block, announced));
      announced = false;
      continue;
    }
    const isCriterion = isListedCriterion(block, unit);
    for (const { label, words } of segmentsOf(block)) {
      const { text } = words.inline;
      if (label === 'expected') {
        const forPerson = pending?.isInterrupted
          ? 'Something is to be done between the command and its result.'
          : pending?.forPerson;
        if (pending) finds.stated.push({ ...pending, end: words.end, words, forPerson });
        else finds.unchecked.push(words);
        [pending, announced] = [undefined, false];
        continue;
      }
      announced = label === 'run' || ASKS_TO_RUN.test(text) || namesCriteria(words.inline);
      const commands = label === 'run' || isCriterion ? onlyCommands(plan, words) : undefined;
      const lines = inlineCommandLines(words.inline);
      const isBox = block.item?.lead === block && block.item.box !== undefined;
      const isAsked = label === 'run' || isCriterion;
      const boxTicked = isBox && isTicked(block.item?.box);
      const { start, end } = words;
      if (commands) settle({ start, end, commands, isAsked: true });
      else if (lines.length > 0 && (isAsked || isBox) && readCriterion(plan, words).checks.length > 0) {
        const [only] = /^(?:re-?)?run \uFFFC+\.?$/i.test(words.inline.prose) ? lines : [];
        settle(only && { start, end, commands: [only.text], isAsked: true });
        if (!only) finds.stated.push({ start, end, words, boxTicked });
      } else if (lines.length > 0 && isCriterion) {
        settle();
        finds.stated.push({ start, end, words, boxTicked });
      } else if (lines.length > 0 && announced) {
        const forPerson = `There is more to it than the command: "${text.slice(0, 200)}"`;
        const isPlain = lines.length === 1 && /(?:^|[:.] )(?:re-?)?run \uFFFC+\.?$/i.test(words.inline.prose);
        settle({ start, end, commands: lines.map((line) => line.text), isAsked, ...(!isPlain && { forPerson }) });
      } else if (pending && !isBox && block.type === 'paragraph' && label === undefined && !isCriterion) {
        pending = { ...pending, isInterrupted: true };
      } else {
        settle();
        if (isAsked && text !== '' && !text.endsWith(':')) finds.unchecked.push(words);
      }
    }
  }
  settle();
  return finds;
}

function isListedCriterion({ item, section, type }: Passage, unit: Unit): boolean {
  const labels = item ? labelsOf(item) : type === 'paragraph' ? headingsOver(section) : [];
  const inner = labels.filter((label) => contains(unit, label) && label !== unit.section?.heading);
  return inner.some(({ inline }) => namesCriteria(inline));
}

/** A paragraph in pieces, each after its label. Markdown joins the lines `Run: …` and `Expected: …` into one. */
function segmentsOf(passage: Passage): { label: 'run' | 'expected' | undefined; words: Located }[] {
  const { prose } = passage.inline;
  const labels = passage.type === 'heading' ? [] : [...prose.matchAll(LABEL)];
  const [first] = labels;
  if (!first) return [{ label: undefined, words: passage }];
  return [
    ...(first.index > 0 ? [{ label: undefined, words: partOf(passage, 0, first.index) }] : []),
    ...labels.map(({ index, 0: whole, 1: expected }, position) => ({
      label: expected ? ('expected' as const) : ('run' as const),
      words: partOf(passage, index + whole.length, labels[position + 1]?.index ?? prose.length),
    })),
  ];
}

/** The commands of words that hold nothing else. */
function onlyCommands(plan: Plan, words: Located): string[] | undefined {
  const { prose, code, text } = words.inline;
  if (code.length === 0) return textAt(plan, words) === text && isBareCommand(text) ? [text] : undefined;
  const rest = prose.replace(/\uFFFC|\b(?:and|then)\b|[ ,.;(—–-]/g, '');
  if (rest !== '' || !code.every((piece) => /^[\w.(!~/]/.test(piece.text))) return undefined;
  // The text as read has straight quotes and single spaces, which a command may not have had.
  return code.map(({ from, to }) =>
    textAt(plan, partOf(words, from, to))
      .replace(/[\r\n]\s*/g, ' ')
      .replace(/^\$ /, ''),
  );
}

function fenced(plan: Plan, code: Code, isAsked: boolean): Pending | undefined {
  const lines = commandLinesInCode(plan, code);
  if (lines.length === 0) return undefined;
  const commands = lines.map(({ text, commands: parts, start }) =>
    // A remark after a command would swallow the commands that are joined to it.
    (/\s#/.test(text) ? text.slice(0, text.indexOf(' #', (parts.at(-1)?.to ?? 0) - start) >>> 0) : text)
      .replace(/\s*\\\r?\n\s*/g, ' ')
      .trim(),
  );
  const isPlain = linesIn(plan, code.body).every((line) => {
    const text = textAt(plan, line).trim();
    if (/(?:^|\s)#.*(?:expect|should|must|→|->|fail)/i.test(text)) return false;
    return (
      text === '' ||
      text.startsWith('#') ||
      around(lines, trimmed(plan.text, line.start, line.end).end - 1) ||
      within(lines, line).length > 0
    );
  });
  const forPerson = 'Its code block also holds output, or remarks on what to expect.';
  return { start: code.start, end: code.end, commands, isAsked, ...(!isPlain && { forPerson }) };
}
