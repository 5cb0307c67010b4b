import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../../shared/base/edits';
import { readinessOf } from '../../../../shared/engine/readiness';
import { analysisOf } from '../../../support/rules';
import { seriousFindings, table } from '../../../support/stateful';

const SOUND = fs.readFileSync('examples/plans/stateful-sound.md', 'utf8').replaceAll('\r\n', '\n');
const rulesOf = (text) => seriousFindings(text).map(({ rule }) => rule.replace('stateful/', ''));
const withModel = (model) => SOUND.replace(/(?<=## Ownership Model\n)[^#]*/, `\n${model}\n\n`);

function answerTo(id, text, config = {}) {
  const { context, result } = analysisOf(text, { kind: 'stateful', config });
  return readinessOf(context, result()).find((answer) => answer.id === id);
}

test.each([
  ['The pickup board writes the ticket queue directly.', ['mirror-writes']],
  ['In `board.js`, let the bump bar overwrite the queue.', ['mirror-writes']],
  ['The kitchen screen owns the menu.', ['mirror-writes']],
  ['On each status report, send bootstrap.', ['trigger-conflict']],
  ['The kitchen screen writes the ticket queue.', []],
  ['A status report sends bootstrap only if the session is empty.', []],
  ['`QueueStore` writes the ticket queue.', []],
  ['Today the pickup board writes the ticket queue.', []],
  ['The pickup board no longer writes the ticket queue.', []],
  ['On each status report the till sends bootstrap. Remove that.', []],
])('holds the key change %j against the other sections', (change, expected) => {
  expect(rulesOf(SOUND.replace('\n2. In ', `\n2. ${change}\n3. In `))).toEqual(expected);
});

test.each([
  ['- The hub owns the playing track.\n- The phone owns the currently playing track.', true],
  [table('State | Owner', 'Track | `Player/Audio/Engine`'), false],
  [table('State | Owner', 'Track | Player/Audio/Engine'), false],
  [table(' | Track | Volume', 'Owner | Hub and phone | Phone', 'Mirrors | Watch | Watch'), true],
  [table(' | Track | Volume', 'Owner | Hub | Phone', 'Mirrors | Phone | Hub'), false],
])('finds two owners in %j: %j', (model, expected) => {
  expect(rulesOf(withModel(model)).includes('two-owners')).toBe(expected);
});

describe('the question of the single writer', () => {
  test('shows what was read', () => {
    expect(answerTo('single-writer', SOUND)).toMatchObject({
      verdict: 'met',
      evidence: '2 pieces of state, each with one owner',
    });
  });

  test('is unread for prose that gives no owner, with a fix that keeps the prose and what was read', () => {
    const prose = 'The till seeds the ticket queue. The kitchen screen minds it.';
    const text = withModel(prose);
    expect(answerTo('single-writer', text)).toMatchObject({
      verdict: 'unread',
      obstacles: [{ rule: 'stateful/unread-section' }],
    });
    const { fixes } = analysisOf(text)
      .result()
      .findings.find(({ rule }) => rule === 'stateful/unread-section');
    const fixed = applyEdits(text, fixes[0].edits);
    expect(fixed).toContain(`${prose}\n\n| State | Startup owner | Owner |`);
    expect(fixed).toContain('| ticket queue | till | [TODO: its single writer] |');
    const filled = fixed.replace('[TODO: its single writer]', 'Kitchen screen').replace(/\[TODO: .*?\]/g, 'None');
    expect(answerTo('single-writer', filled).verdict).toBe('met');
  });

  test("is answered in any language by a table in the team's words", () => {
    const headings = {
      ownership: ['Zuständigkeit'],
      'ownership.state': ['Zustand'],
      'ownership.startup': ['Beim Start'],
      'ownership.owner': ['Besitzer'],
    };
    const plan = (owner) =>
      `## Zuständigkeit\n\nDer Server ist für die Liste zuständig und wird nicht ersetzt.\n\n${table('Zustand | Beim Start | Besitzer', `Liste | Kasse | ${owner}`)}\n`;
    expect(answerTo('single-writer', plan('Server'), { headings }).verdict).toBe('met');
    expect(answerTo('single-writer', plan('Server, Kasse'), { headings }).obstacles).toMatchObject([
      { rule: 'stateful/two-owners' },
    ]);
  });
});
