import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../../../../shared/base/edits';
import { readinessOf } from '../../../../../shared/engine/readiness';
import { ecosystemRules } from '../../../../../shared/methods/ecosystem/rules';
import { analysisOf } from '../../../../support/rules';

const SOUND = fs.readFileSync('examples/plans/ecosystem-sound.md', 'utf8').replaceAll('\r\n', '\n');

function read(text, config = {}) {
  const { context, result } = analysisOf(text, { kind: 'ecosystem', config });
  const answers = Object.fromEntries(readinessOf(context, result()).map((answer) => [answer.id, answer]));
  const findings = result().findings.filter(({ rule }) => rule.startsWith('ecosystem/'));
  return { answers, findings, serious: findings.filter(({ severity }) => severity !== 'info').map(({ rule }) => rule) };
}

const withSection = (title, body) => SOUND.replace(new RegExp(`(?<=## ${title}\\n\\n)[^]*?(?=\\n## |$)`), `${body}\n`);

it('meets what it can read, shows it, and leaves the lesson to a person', () => {
  const { answers, findings } = read(`---\nstatus: approved\n---\n${SOUND}`);
  expect(findings).toEqual([]);
  expect(Object.values(answers).filter(({ verdict }) => verdict !== 'met')).toMatchObject([
    { id: 'anchor', verdict: 'judge' },
    { id: 'real', verdict: 'judge' },
  ]);
  expect(answers.verify.evidence).toBe('4 facts, each with its evidence');
  expect(answers.order.evidence).toBe('4 workstreams in the sequence, with 3 stated preconditions');
});

it.each([
  ['Context', 'anchor', 'Things have been difficult, and we want to do better.'],
  ['Ecosystem Map', 'map', 'Not mapped yet.'],
  ['Verified Facts', 'verify', 'All the relevant parts were examined with care.'],
  ['Verification', 'gate', '- Unit tests as needed.\n- Integration tests where sensible.\n- A check before cutover.'],
  ['Workstreams', 'design', 'Each team does what is needed.'],
  ['Cross-Cutting Concerns', 'consolidate', 'Good communication will help us stay consistent.'],
  ['Definition of Done', 'prove', 'Stakeholders are confident in the result.'],
  ['Build Sequence', 'order', '1. Lay the groundwork.\n2. Do the main work.'],
  ['Verification', 'gate', 'We will test everything thoroughly.'],
  ['Open Questions and Risks', 'risks', 'Some unforeseen challenges may arise, and we will handle them.'],
])('reports a hollow %s once', (title, id, body) => {
  const { answers, serious } = read(withSection(title, body));
  expect([answers[id].verdict, serious]).toEqual(['not-met', ['ecosystem/hollow-section']]);
});

it.each([
  ['review', withSection('Advisor Review', 'Nobody has reviewed this plan yet.')],
  ['review', withSection('Advisor Review', 'Reviewer: nobody yet')],
  ['review', withSection('Advisor Review', 'A review is planned for Friday.')],
  ['approve', SOUND.replace('\n', '\n\nApproved by: nobody yet\n')],
  ['approve', SOUND.replace('\n', '\n\nApproved by: TBD\n')],
  ['decide', SOUND.replace(/Locked decisions:[^]*?(?=\n## )/, 'Locked decisions: none yet\n')],
  ['decide', SOUND.replace(/Locked decisions:[^]*?(?=\n## )/, 'Locked decisions: the usual ones.\n')],
])('does not meet %s with a denial (%#)', (id, text) => {
  expect(['not-met', 'unread']).toContain(read(text).answers[id].verdict);
});

it.each([
  ['Locked decisions: receipts are not reprinted.', '', 'Reprint every receipt.', 'Reprint the label.'],
  ['Locked decisions: we ruled the modem swap out.', '', 'The modem is swapped too.', 'It needs no modem swap.'],
  ['Locked decisions: use the heartbeat, not satellites.', '', 'Listen to a satellite.', 'Extend the heartbeat.'],
  ['', 'Only the server sets `issuedAt`.', 'Stamp `issuedAt` on arrival.', 'Pass `issuedAt` on unchanged.'],
])('leaves the design to a person where work shares the terms of %j %j', (decision, invariant, faulty, sound) => {
  const design = (work) =>
    read(
      `## Context\n\nCodes failed in May. ${decision}\n\n## Workstream A: Locker (deep)\n\nEdit \`src/door.js\`. ${work} Tests: a late code.\n\n## Cross-cutting concerns\n\n${invariant}\n`,
    ).answers.design;
  expect([design(faulty).verdict, design(sound).verdict]).toEqual(['judge', 'met']);
  expect(JSON.stringify(design(faulty))).toContain(faulty.slice(0, -1).replaceAll('`', ''));
});

it.each([
  ['it all looks good', 'unread'],
  ['the locker opens', 'met'],
])('answers a proof that passes when %s with %s', (condition, verdict) => {
  const body = `Run \`npm run proof:drift\`. It passes when ${condition}. Budget: 5 minutes.`;
  expect(read(withSection('Definition of Done', body)).answers.prove.verdict).toBe(verdict);
});

it('leaves the order to a person where an early step breaks things', () => {
  const order = (...steps) =>
    read(withSection('Build Sequence', steps.map((step, index) => `${index + 1}. ${step}`).join('\n'))).answers.order;
  expect(order('WS1', 'WS2, which locks out all old lockers', 'WS3', 'WS4').verdict).toBe('judge');
  expect(order('WS1', 'WS2', 'WS3', 'WS4, which locks out all old lockers').verdict).toBe('met');
});

it('offers a table for an order that it cannot read, and reads that', () => {
  const text = withSection('Build Sequence', 'Whatever touches the reply goes before whatever touches the image.');
  const { answers, findings } = read(text);
  expect([answers.order.verdict, findings.map(({ rule }) => rule)]).toEqual(['unread', ['ecosystem/unread-section']]);
  const filled = applyEdits(text, findings[0].fixes[0].edits).replace(/\[TODO: [^\]]*\]/g, 'none');
  expect(read(filled).answers.order.verdict).toBe('met');
});

it('offers the label that a fact lacks', () => {
  const text = SOUND.replace(': `repos/code-kit/src/codes.js:1`', '');
  const [{ fixes }] = read(text).findings;
  expect(applyEdits(text, fixes[0].edits)).toContain('- A code lives for one minute. Evidence: [TODO: ');
});

describe('the notation, in the words of the team', () => {
  const headings = {
    'verified-facts': ['Fakten'],
    'verified-facts.fact': ['Aussage'],
    'verified-facts.evidence': ['Beleg'],
    workstreams: ['Arbeitspakete'],
    'workstreams.depth': ['Tiefe'],
    'workstreams.deep': ['tief'],
    'workstreams.tests': ['Prüfung'],
    'definition-of-done': ['Abnahme'],
    'definition-of-done.budget': ['Zeitrahmen'],
    'build-sequence': ['Reihenfolge'],
    'build-sequence.workstream': ['Paket'],
    'build-sequence.depends': ['Hängt ab von'],
  };
  const plan = `# Eine Uhr für die Schränke

Der Server ist für die Zeit zuständig und wird nicht ersetzt. Das ist mit der Leitung und mit der Technik besprochen.

## Fakten

| Aussage | Der Code gilt eine Minute | Die Uhr wird nicht gestellt |
| - | - | - |
| Beleg | am Gerät gemessen | im Protokoll gelesen |

## Arbeitspakete

### WS1: Server (tief)

Die Zeit wird in \`src/reply.js\` ergänzt. Prüfung: die Antwort ist vollständig

### WS2: Schrank

Tiefe: tief. Die Zeit wird in \`src/door.js\` gelesen. Prüfung: eine falsche Uhr

## Abnahme

\`make drill\`. Zeitrahmen: 5 Minuten

## Reihenfolge

1. WS1
2. WS2, hängt ab von: WS1
`;
  const faults = (text) => read(text, { headings }).serious.filter((rule) => !rule.endsWith('missing-section'));

  it('is read', () => {
    const { answers } = read(plan, { headings });
    expect(faults(plan)).toEqual([]);
    expect([answers.prove.verdict, answers.order.verdict]).toEqual(['met', 'met']);
  });

  it.each([
    ['fact-without-evidence', 'im Protokoll gelesen', ''],
    ['no-depth', 'Tiefe: tief. ', ''],
    ['deep-without-tests', 'eine falsche Uhr', 'TBD'],
    ['dependency-cycle', '1. WS1', '1. WS1. Hängt ab von: WS2'],
    ['dependency-cycle', /1\. WS1[^]*/, '| Paket | WS1 | WS2 |\n| - | - | - |\n| Hängt ab von | WS2 | WS1 |\n'],
  ])('shows %s', (rule, before, after) => {
    expect(faults(plan.replace(before, after))).toEqual([`ecosystem/${rule}`]);
  });
});

it('has every rule in the table of demands', () => {
  const page = fs.readFileSync('docs/methods/ecosystem.md', 'utf8');
  expect(ecosystemRules.map(({ id }) => id).filter((id) => !page.includes(id))).toEqual([]);
});
