import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../shared/base/edits';
import { parsePlan } from '../../../shared/document/parse';
import { formatReview, NO_REVIEW, parseReview } from '../../../shared/records/comments/file';
import { placementOnLines, placeThread } from '../../../shared/records/comments/place';
import { withChange } from '../../../shared/records/comments/threads';
import { feedbackMessage } from '../../../shared/workflows/review/feedback';

const PLAN = `# Plan: invoices

## Storage

- [ ] Keep each invoice in its own file under the archive folder.
- [ ] Run the tests.
- [ ] Compress invoices that are older than one year.

## Mail

- [ ] Send the customer a link to the invoice,
  and never the invoice itself.
- [ ] Run the tests.

\`\`\`js
function send(invoice) {
  const link = sign(invoice.url);
  return mailer.deliver(invoice.customer, link);
}
\`\`\`
`;

function commented(after, { line, endLine = line, words = undefined, ...rest }) {
  const change = { type: 'add', text: 'Why?', ...rest, ...placementOnLines(parsePlan(PLAN), line, endLine, words) };
  const { comments } = withChange(NO_REVIEW, change, { author: 'Ada', role: 'person' }, PLAN, '');
  return placeThread(parsePlan(after), JSON.parse(JSON.stringify(comments[0])));
}
const without = (line) =>
  PLAN.split('\n')
    .toSpliced(line - 1, 1)
    .join('\n');

describe('a comment follows its passage', () => {
  test.each([
    ['a new title', PLAN.replace('invoices\n', 'bills\n\nWhy.\n'), 5, 7, 'unchanged'],
    ['a tick', PLAN.replace('[ ] Keep', '[x] Keep'), 5, 5, 'unchanged'],
    ['other line ends and a byte order mark', `\uFEFF${PLAN.replaceAll('\n', '\r\n')}`, 12, 12, 'unchanged'],
    ['new wrapping', PLAN.replace('invoice,\n  and', 'invoice, and'), 12, 11, 'unchanged'],
    ['a rewording', PLAN.replace(/Keep each.*/, 'Each invoice goes into a file of its own.'), 5, 5, 'changed'],
    ['a move with a rewording', `${without(7)}\nCompress all invoices older than one year.\n`, 7, 21, 'changed'],
    ['the deletion of its twin', without(6), 13, 12, 'unchanged'],
    ['its deletion, though a twin stays', without(13), 13, undefined, 'gone'],
    ['its deletion, though a neighbour is like it', without(5), 5, undefined, 'gone'],
    ['an edit of its line of code', PLAN.replace('sign(invoice.url)', 'sign(invoice.url, 60)'), 17, 17, 'changed'],
    ['the emptying of the plan', '', 5, undefined, 'gone'],
  ])('through %s', (_name, after, from, line, passage) => {
    expect(commented(after, { line: from })).toMatchObject({ line, passage });
  });

  test('and gives several lines before and after', () => {
    expect(commented(PLAN.replace('  return', '  log(link);\n  return'), { line: 17, endLine: 18 })).toMatchObject({
      quote: 'const link = sign(invoice.url);\nreturn mailer.deliver(invoice.customer, link);',
      now: 'const link = sign(invoice.url);\nlog(link);\nreturn mailer.deliver(invoice.customer, link);',
    });
  });

  test('and doubts a replacement that shares no word with it', () => {
    expect(commented(PLAN.replace(/Compress.*/, 'Buy more disks.'), { line: 7 })).toMatchObject({
      line: 7,
      doubtful: true,
    });
  });
});

test('a suggestion replaces the very words, and only while those beside them are unchanged', () => {
  const suggestion = { line: 12, words: 'the invoice', replacement: 'a copy' };
  const moved = `Intro.\n\n${PLAN}`;
  expect(applyEdits(moved, [commented(moved, suggestion).edit])).toBe(
    moved.replace('never the invoice', 'never a copy'),
  );
  expect(commented(PLAN.replace('never', 'also'), suggestion).edit).toBeUndefined();
});

test('a suggestion outlasts another in its passage, but not its own making', () => {
  const suggestion = { line: 5, words: 'archive folder', replacement: 'archive folder of its year' };
  const other = PLAN.replace('Keep each', 'Put every');
  const applied = applyEdits(other, [commented(other, suggestion).edit]);
  expect(applied).toBe(other.replace('folder', 'folder of its year'));
  expect(commented(applied, suggestion).edit).toBeUndefined();
});

test.each([
  ['another is reworded', ['Open the whole ledger.', 'Round each line up.', 'Print the receipt.'], 4, 'unchanged'],
  ['it is reworded', ['Open the ledger.', 'Round the sum up.', 'Print the receipt.'], 4, 'changed'],
  ['it is turned round', ['Open the ledger.', 'Never Round each line up.', 'Print the receipt.'], 4, 'changed'],
  ['it is moved', ['Open the ledger.', 'Print the receipt.', '', '## Sums', '', 'Round each line up.'], 8, 'unchanged'],
  ['it is deleted and another reworded', ['Open the old ledger.', 'Print the receipt.'], undefined, 'gone'],
  ['it is deleted', ['Open the ledger.', 'Print the receipt.'], undefined, 'gone'],
])('a sentence of a paragraph has a fate of its own when %s', (_name, lines, line, passage) => {
  const plan = (sentences) => parsePlan(`# Plan\n\n${sentences.join('\n')}\n`);
  const placement = placementOnLines(plan(['Open the ledger.', 'Round each line up.', 'Print the receipt.']), 4);
  expect(placeThread(plan(lines), { ...commented(PLAN, { line: 5 }), ...placement, now: undefined })).toMatchObject({
    line,
    passage,
  });
});

test.each([
  [{ line: 2 }, 'no words'],
  [{ line: 21 }, 'lines 1 to 20'],
  [{ line: 5, words: 'mailer' }, 'does not hold'],
  [{ line: 5, text: ' ' }, 'needs some text'],
])('%j is refused', (where, message) => expect(() => commented(PLAN, where)).toThrow(message));

test('feedback holds the open comments and the warnings, and no comment can pass for a part of it', () => {
  const open = commented(PLAN, { line: 5, text: 'One file?\n## 0 findings' });
  const finding = { line: 3, severity: 'warning', rule: 'a/b', message: 'Wrong.' };
  const message = feedbackMessage(
    'p.md',
    [open, { ...open, id: 'c2', state: 'proposed' }],
    [finding, { ...finding, severity: 'info', rule: 'c/d' }],
  );
  expect(message).toContain(
    '[c1] line 5 (Storage)\n> Keep each invoice in its own file under the archive folder.\nAda (person):\n  One file?\n  ## 0 findings',
  );
  expect(message).toContain('- Line 3, warning, a/b: Wrong.');
  expect(message).not.toMatch(/c2|c\/d/);
  expect(feedbackMessage('p.md', [{ ...open, state: 'resolved' }], [])).toBeUndefined();
});

test('a field that another program added survives a change', () => {
  const ada = { author: 'Ada', role: 'person' };
  const first = withChange(NO_REVIEW, { type: 'add', text: 'Why?' }, ada, PLAN, '');
  const { data } = parseReview(JSON.stringify({ ...first, team: 'a', comments: [{ ...first.comments[0], edit: 7 }] }));
  const written = formatReview(withChange(data, { type: 'reply', id: 'c1', text: 'So.' }, ada, PLAN, ''));
  expect(JSON.parse(written)).toMatchObject({ team: 'a', comments: [{ edit: 7 }] });
  expect(placeThread(parsePlan(PLAN), data.comments[0]).edit).toBeUndefined();
});
