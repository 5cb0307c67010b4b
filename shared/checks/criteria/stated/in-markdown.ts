/** `Run:` and `Expected:` pairs, and criteria with commands. */

import { around, contains, textAt, trimmed, within } from '../../../base/spans';
import { parseInline, partOf } from '../../../document/inline';
import { linesIn } from '../../../document/lines';
import type { Code, Located, Passage, Plan } from '../../../document/model';
import { headerAbove } from '../../../document/points';
import { isTicked } from '../../../document/tasks';
import type { Unit } from '../../tasks/units';
import { headingsOver, labelsOf, namesCriteria } from '../../tasks/units/marks';
import { readCriterion } from '../read';
import { isBareCommand, isCheck } from './bare';
import type { Finds, Stated } from './types';
import { commandLinesInCode, inlineCommandLines } from '../../shell/find';

const EXPECTED = String.raw`(?:[Ee]xpect(?:ed)?|EXPECTED)(?: (?:[Oo]utput|[Rr]esults?|[Oo]utcome))?(?: \([^()]{1,40}\))?|Erwartet|Esperado|Attendu|Ожидается|(?:预期|期望|期待)(?:结果|結果|输出)?`;
const RUN = String.raw`Run(?: [^:.\uFFFC]{1,40})?|RUN|^run|Command|Verify|Verification|Validation|Acceptance|Ausführen|Ejecutar|Exécuter|Запустить|运行|执行|验证|実行`;
const LABEL = new RegExp(String.raw`(?<=^|[ (])(?:(${EXPECTED})|${RUN})[:：] ?`, 'g');
/** These open a criterion only where a command follows: "Test:" also names a file. */
const WEAK_LABEL = /^(?:Tests?|Check|Done when)[:：] ?/;
const COLUMNS = { run: /^(?:command|run)$/i, expected: new RegExp(`^(?:${EXPECTED})$`) };
const EXPECTING_REMARK = /#\s*expect(?:ed)?(?: (?:output|result))?: *(?=\S)/i;
/** A sample of output that is longer was not meant line by line. */
const MAX_OUTPUT_LINES = 20;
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
  let awaitsOutput = false;
  const settle = (next?: Pending): void => {
    if (pending?.isAsked && pending.commands?.every(isCheck)) finds.stated.push(pending);
    else if (pending?.isAsked) finds.unchecked.push(pending);
    pending = next;
  };
  const blocks = [...within(plan.passages, unit), ...within(plan.code, unit)].sort((a, b) => a.start - b.start);
  for (const block of blocks) {
    if (block.type === 'code') {
      const asking = awaitsOutput ? finds.stated.pop() : undefined;
      const next = asking ? undefined : fenced(plan, block, announced);
      if (asking) finds.stated.push(withOutput(plan, asking, block));
      settle(next?.words ? undefined : next);
      if (next?.words) finds.stated.push(next);
      [announced, awaitsOutput] = [false, false];
      continue;
    }
    awaitsOutput = false;
    const isCriterion = isListedCriterion(block, unit);
    for (const { label, words } of segmentsOf(block)) {
      const { text } = words.inline;
      if (label === 'expected') {
        const forPerson = pending?.isInterrupted
          ? 'Something is to be done between the command and its result.'
          : pending?.forPerson;
        if (pending) finds.stated.push({ ...pending, end: words.end, words, forPerson });
        else finds.unchecked.push(words);
        [pending, announced, awaitsOutput] = [undefined, false, pending !== undefined && text === ''];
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

function withOutput(plan: Plan, stated: Stated, { body, end }: Code): Stated {
  const output = linesIn(plan, body).flatMap((line) => textAt(plan, line).trim() || []);
  return output.length === 0 || output.length > MAX_OUTPUT_LINES
    ? stated
    : { ...stated, end, words: undefined, output };
}

function isListedCriterion({ item, section, type }: Passage, unit: Unit): boolean {
  const labels = item ? labelsOf(item) : type === 'paragraph' ? headingsOver(section) : [];
  const inner = labels.filter((label) => contains(unit, label) && label !== unit.section?.heading);
  return inner.some(({ inline }) => namesCriteria(inline));
}

/** A paragraph in pieces, each after its label. Markdown joins the lines `Run: …` and `Expected: …` into one. */
function segmentsOf(passage: Passage): { label: 'run' | 'expected' | undefined; words: Located }[] {
  const { prose } = passage.inline;
  const column = headerAbove(passage)?.inline.text ?? '';
  const byColumn = (['run', 'expected'] as const).find((name) => COLUMNS[name].test(column));
  if (byColumn) return [{ label: byColumn, words: passage }];
  const weak = WEAK_LABEL.exec(prose);
  const opening = weak && inlineCommandLines(passage.inline)[0]?.from === weak[0].length ? [weak] : [];
  const labels = passage.type === 'heading' ? [] : [...opening, ...prose.matchAll(LABEL)];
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
  const written = linesIn(plan, code.body).filter((line) => textAt(plan, line).trim() !== '');
  const last = written.at(-1) ?? code.body;
  const remark = EXPECTING_REMARK.exec(textAt(plan, last));
  const said = remark && trimmed(plan.text, last.start + remark.index + remark[0].length, last.end);
  const isPlain = written.every((line) => {
    const text = textAt(plan, line)
      .slice(0, line === last ? remark?.index : undefined)
      .trim();
    if (/(?:^|\s)#.*(?:expect|should|must|→|->|fail)/i.test(text)) return false;
    return (
      text === '' ||
      text.startsWith('#') ||
      around(lines, trimmed(plan.text, line.start, line.end).end - 1) ||
      within(lines, line).length > 0
    );
  });
  const forPerson = 'Its code block also holds output, or remarks on what to expect.';
  const words = said && isPlain ? { ...said, inline: parseInline(textAt(plan, said)) } : undefined;
  if (said && !words) return { start: code.start, end: code.end, commands, isAsked, forPerson };
  return { start: code.start, end: code.end, commands, words, isAsked, ...(!isPlain && { forPerson }) };
}
