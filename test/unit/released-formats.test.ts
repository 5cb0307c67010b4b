/** test/fixtures/release-1 holds each stored format as the first release wrote or read it. Never regenerate it. */

import fs from 'node:fs';
import { expect, test } from 'vitest';
import { Backups } from '../../extension/sync/backups';
import { readConfig } from '../../shared/engine/config';
import { formatPins, parsePins } from '../../shared/records/pins/file';
import { formatProgress, parseProgress } from '../../shared/records/ticks/file';
import { progressOf } from '../../shared/records/ticks/progress';
import { factStatuses } from '../../shared/workflows/ecosystem/pins';
import { analysisOf } from '../support/rules';

const read = (name) => fs.readFileSync(`test/fixtures/release-1/${name}`, 'utf8');
const open = (path, files, text = read(path)) => analysisOf(text, { path, files }).context;

test('the configuration is read whole', () => {
  const { config, findings } = readConfig(read('configuration.json'));
  expect(findings).toEqual([]);
  expect(config).toMatchObject({
    include: ['plans'],
    exclude: ['plans/old'],
    kinds: { 'plans/sync-*.md': 'stateful' },
    rules: { 'step/*': 'info', 'workspace/missing-file': 'error', 'source/handshake': 'off' },
    headings: { 'forbidden-triggers': ['Verboten'] },
    requiredSections: { all: ['Rollback'], ecosystem: ['Budget'] },
    roots: ['../gateway'],
  });
});

test.each(['\n', '\r\n'])('each tick finds its criterion, in a plan with %j', (eol) => {
  const files = { 'steps.progress.json': read('steps.progress.json') };
  const { steps, fault } = progressOf(open('steps.md', files, read('steps.md').replaceAll('\n', eol)));
  expect(fault).toBeUndefined();
  expect(steps[0].criteria.map(({ state }) => state)).toEqual(['verified', 'ticked', 'open', 'ticked']);
});

test('each pin finds its fact, and is still compared with the code', () => {
  const states = (source) =>
    factStatuses(open('facts.md', { 'facts.pins.json': read('facts.pins.json'), 'src/rate.js': source })).map(
      ({ verdict }) => verdict.state,
    );
  expect(states(read('src/rate.js'))).toEqual(['unchanged', 'unchanged', 'unchanged']);
  expect(states(`// Rates\n${read('src/rate.js').replace('round', 'floor')}`)).toEqual(['moved', 'changed', 'changed']);
});

test('ticks and pins lose nothing when they are written back', () => {
  const [ticks, pins] = [read('steps.progress.json'), read('facts.pins.json')];
  expect(JSON.parse(formatProgress(parseProgress(ticks).ticks)).ticks).toMatchObject(JSON.parse(ticks).ticks);
  expect(JSON.parse(formatPins(parsePins(pins).pins)).pins).toMatchObject(JSON.parse(pins).pins);
});

test('recovered text is offered again', () => {
  const backups = new Backups({ read: () => JSON.parse(read('recovered-text.json')), write() {} }, expect.unreachable);
  const texts = backups.keeperFor('file:///work/plan.md').claim('new-page');
  backups.flush();
  expect(texts.map(({ text }) => text)).toEqual(['Half a\nthought, é', '- another']);
});
