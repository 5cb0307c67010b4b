import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { DiskWorld } from './disk-world';
import * as real from './subject';
import { World } from './world';

const SCHEDULES = Number(process.env.SYNC_SCHEDULES ?? 100);
const LATCH = 'this.pending = this.pending.filter((intent) => intent.intentId > snapshot.settledIntentId);';

/** Each removes one rule from the real source, and must be caught by its symptom. */
const VARIANTS = [
  { rule: 'the latch', file: 'controller.ts', from: LATCH, to: 'this.pending = [];', symptom: 'flicker' },
  {
    rule: 'the check of the view id',
    file: 'controller.ts',
    from: 'if (message.viewId === this.viewId) this.accept',
    to: 'this.accept',
    symptom: 'flicker',
  },
  {
    rule: 'the version check before applying',
    file: 'execute.ts',
    from: 'if (plan.version !== document.version()) continue;',
    to: '',
    symptom: 'wrong-row',
  },
  { rule: 'retiring twins', file: 'keys.ts', from: 'doubtful ? [] : ', to: '', symptom: 'wrong-row' },
  {
    rule: 'the expected text',
    file: 'keyed-plan.ts',
    from: '!== operation.expect',
    to: '=== undefined',
    symptom: 'overwrote-unseen-text',
  },
  { rule: 'repeating rejections', file: 'queue.ts', from: 'intentId > intent.seen', to: 'false', symptom: 'lost-text' },
  {
    rule: 'the backup of typed text',
    file: 'controller.ts',
    from: 'channel.keep(texts);',
    to: '',
    symptom: 'lost-text',
  },
];

const DISK_VARIANTS = [
  {
    rule: 'reading the file before a save',
    file: 'disk.ts',
    from: 'await this.bringIn(true)',
    to: 'true',
    symptom: 'erased-outside-change',
  },
  {
    rule: 'making an undone merge again',
    file: 'disk.ts',
    from: 'if (takenBack) this.owed.unshift(takenBack);',
    to: '',
    symptom: 'erased-outside-change',
  },
  {
    rule: 'rescuing a tick made during a save',
    file: 'disk.ts',
    from: 'this.owed.push({ before: base, after: late });',
    to: '',
    symptom: 'erased-outside-change',
  },
  { rule: 'the stored base', file: 'disk.ts', from: '?? recalled ', to: '', symptom: 'erased-outside-change' },
  {
    rule: 'allowing for typing during a save',
    file: 'disk.ts',
    from: 'this.bases = this.recent;',
    to: 'this.bases = [this.seen.text];',
    symptom: 'lost-text',
  },
];

const newDiskCounts = () => ({ merged: 0, ticked: 0, saved: 0, undone: 0, restored: 0, conflicts: 0 });
const newCounts = () => ({ setDone: 0, setText: 0, insert: 0, remove: 0, move: 0, rejected: 0 });

async function weakened({ file, from, to }: (typeof VARIANTS)[number]): Promise<typeof real> {
  let found = false;
  const { outputFiles } = await build({
    entryPoints: [path.join(import.meta.dirname, 'subject.ts')],
    bundle: true,
    write: false,
    globalName: 'subject',
    plugins: [
      {
        name: 'weaken',
        setup: ({ onLoad }) =>
          onLoad({ filter: new RegExp(`sync.${file}$`) }, (module) => {
            const source = fs.readFileSync(module.path, 'utf8');
            found = source.includes(from);
            return { contents: source.replace(from, to), loader: 'ts' };
          }),
      },
    ],
  });
  expect(found, `${file} should hold: ${from}`).toBe(true);
  return new Function(`${outputFiles[0]!.text}; return subject`)();
}

// The controller's watchdog is no part of the model.
beforeAll(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterAll(() => void vi.useRealTimers());

test(`the protocol survives ${SCHEDULES} seeded schedules`, { timeout: 60_000 + SCHEDULES * 500 }, async () => {
  const counts = newCounts();
  for (let seed = 1; seed <= SCHEDULES; seed++) {
    expect([...(await new World(seed, real, counts).run())], `seed ${seed}`).toEqual([]);
    vi.clearAllTimers();
  }
  for (const [outcome, count] of Object.entries(counts)) expect(count, outcome).toBeGreaterThan(SCHEDULES / 2);
});

test.each(VARIANTS)('without $rule, a schedule shows $symptom', async (variant) => {
  const subject = await weakened(variant);
  const symptoms = new Set<string>();
  for (let seed = 1; seed <= 500 && !symptoms.has(variant.symptom); seed++) {
    for (const symptom of await new World(seed, subject, newCounts()).run()) symptoms.add(symptom);
  }
  expect(symptoms).toContain(variant.symptom);
});

test(`the file survives ${SCHEDULES} seeded schedules`, { timeout: 60_000 + SCHEDULES * 500 }, async () => {
  const counts = newDiskCounts();
  for (let seed = 1; seed <= SCHEDULES; seed++)
    expect([...(await new DiskWorld(seed, real, counts).run())], `seed ${seed}`).toEqual([]);
  for (const [outcome, count] of Object.entries(counts)) expect(count, outcome).toBeGreaterThan(SCHEDULES / 20);
});

test.each(DISK_VARIANTS)('without $rule, the file shows $symptom', async (variant) => {
  const subject = await weakened(variant);
  const symptoms = new Set<string>();
  for (let seed = 1; seed <= 500 && !symptoms.has(variant.symptom); seed++) {
    for (const symptom of await new DiskWorld(seed, subject, newDiskCounts()).run()) symptoms.add(symptom);
  }
  expect(symptoms).toContain(variant.symptom);
});
