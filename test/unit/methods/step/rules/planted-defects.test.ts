import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { check } from '../../../../../shared/engine/check';

/** Passive voice, tables, indented tags, ids in tens, Python and Rust: as unlike the template as a sound plan gets. */
const SOUND = fs.readFileSync('test/fixtures/step/queue-migration.md', 'utf8');

const serious = (text) => check({ path: 'notes/a.md', text }).findings.filter(({ severity }) => severity !== 'info');

/** The rule, the text to replace, and its replacement. */
const DEFECTS = [
  [
    'step/vague-action',
    'The rabbitmq service and its volume are struck from compose.yaml',
    'Whatever is left of the broker is tidied away',
  ],
  [
    'step/vague-action',
    'The section "Draining RabbitMQ" is cut from docs/runbook.md',
    'The documentation is brought up to date',
  ],
  ['step/vague-action', 'ingest/amqp/ and tests/amqp/ are deleted', 'The consumer code is cleaned up'],
  ['step/unverifiable-success', 'pika is absent from uv.lock', 'The dependency list is in better shape'],
  ['step/unverifiable-success', 'The word RabbitMQ is not found in docs/', 'On-call staff are no longer confused'],
  ['step/earlier-discussion', 'No code is changed here.', "The order is the one that was agreed at Tuesday's review."],
  ['step/precondition-order', 'Needs: 20-consumer-removed.', 'Needs: 40-runbook.'],
  [
    'step/precondition-order',
    'Nothing has to precede this block.',
    'Block 30-dependency-dropped has to have been merged beforehand.',
  ],
  ['step/unknown-step', 'only when 10-settings-shim has', 'only when 15-feature-flag has'],
  ['step/unstated-precondition', /To be started only when[^<]*/, 'The consumer and its tests go away.\n  '],
  ['step/success-omits-check', '  - [ ] Types: `uv run mypy ingest`, 0 errors and 0 warnings\n', ''],
  ['step/success-omits-check', '  - [ ] All four gates are green, at 0/0\n', ''],
  ['step/clean-policy', ', and a warning is treated as a failure', ''],
  ['step/suppressed-check', '`uv remove pika`', 'A `# type: ignore` is put on the broken import in ingest/main.py'],
  [
    'step/suppressed-check',
    'ingest/amqp/ and tests/amqp/ are deleted',
    'The tests in tests/amqp/ are skipped for the time being',
  ],
  ['step/suppressed-check', '`uv remove pika`', 'F401 is added to the ignore list under [tool.ruff] in pyproject.toml'],
  ['step/excused-failure', 'no failure and no skip', 'the two failures that were there before being tolerated'],
  [
    'step/excused-failure',
    '`uv run mypy ingest`, 0 errors and 0 warnings',
    '`uv run mypy ingest`, no more errors than on main',
  ],
  ['step/mixed-plan', '- action: `uv remove pika`', '- test: importing pika raises ImportError'],
  ['step/block-id', '"40-runbook"', '"4_Runbook"'],
  ['step/duplicate-id', '"40-runbook"', '"30-dependency-dropped"'],
  ['cvm/merged-blocks', /<\/block>\n(?=\n<block id="30)/, ''],
  ['cvm/dropped-criterion', 'can be fetched from', 'can be fetched\n    from'],
  ['cvm/hidden-tag', '"30-dependency-dropped">', '"30-dependency-dropped" risk="low">'],
];

function blockAround(text, offset) {
  const start = text.lastIndexOf('<block ', offset);
  const next = text.indexOf('<block ', offset + 1);
  return { start: Math.max(0, start), end: next < 0 ? text.length : next };
}

describe('a plan in another style', () => {
  it('gets no warning', () => {
    expect(serious(SOUND).map(({ rule, line }) => `${rule}:${line}`)).toEqual([]);
  });

  it.each(DEFECTS)('gets %s, and little else, when %s becomes %s', (rule, from, to) => {
    const text = SOUND.replace(from, () => to);
    expect(text).not.toBe(SOUND);
    const { start, end } = blockAround(text, typeof from === 'string' ? SOUND.indexOf(from) : SOUND.search(from));
    const findings = serious(text);
    expect(
      findings.filter(({ span }) => span.start >= start && span.start < end).map((finding) => finding.rule),
    ).toContain(rule);
    expect(findings.length).toBeLessThanOrEqual(2);
  });
});
