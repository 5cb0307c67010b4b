import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { compilePlan, writeUplan } from '../../../extension/node/cvm';
import { Project } from '../../../extension/node/project';
import { parsePlan } from '../../../shared/document/parse';
import { progressOf } from '../../../shared/records/ticks/progress';
import { samplePlan } from '../../../shared/methods/step/rules/support/samples';
import { tempFolder } from '../../support/temp-folder';

function write(root, name, environment = {}) {
  return writeUplan(root, compilePlan(new Project(root), path.join(root, name), samplePlan()).uplan, environment);
}
const sourceIn = (root, file) => JSON.parse(fs.readFileSync(path.join(root, file), 'utf8')).sourceFile;

it('keeps the previous file as the only backup', () => {
  const root = tempFolder();
  for (const name of ['a.md', 'b.md', 'c.md']) write(root, name);
  expect(fs.readdirSync(path.join(root, '.cvm')).sort()).toEqual(['uplan.json', 'uplan.json.bak']);
  expect([sourceIn(root, '.cvm/uplan.json'), sourceIn(root, '.cvm/uplan.json.bak')]).toEqual(['c.md', 'b.md']);
});

it('follows CVM_DATA_DIR, and warns where the executor does not look', () => {
  const root = tempFolder();
  expect(write(root, 'a.md', { CVM_DATA_DIR: 'data/cvm' })).toEqual({
    file: path.join(root, 'data/cvm/uplan.json'),
    warning: expect.stringContaining('executor reads only .cvm/uplan.json'),
  });
  expect(write(root, 'a.md', { CVM_DATA_DIR: './.cvm/' }).warning).toBeUndefined();
});

it.each([
  ['["01-drop-fax"]', 'other.md', /another plan, so CVM will skip 01-drop-fax/],
  ['["01-drop-fax","02-else"]', 'a.md', /another plan, so CVM will skip 01-drop-fax/],
  ['["01-drop-fax"]', 'a.md', /will resume/],
  ['["02-else"]', 'other.md', /no step will be skipped/],
  ['{}', 'a.md', /CVM will stop/],
  ['', 'a.md', /CVM will stop/],
])('explains the progress %j left by %s, and keeps it', (progress, sourceFile, warning) => {
  const root = tempFolder({ '.cvm/uplan-progress.json': progress, '.cvm/uplan.json': JSON.stringify({ sourceFile }) });
  expect(write(root, 'a.md').warning).toMatch(warning);
  expect(fs.readFileSync(path.join(root, '.cvm/uplan-progress.json'), 'utf8')).toBe(progress);
});

it('does not write through a link that leaves the workspace', () => {
  const [root, outside] = [tempFolder(), tempFolder()];
  fs.symlinkSync(outside, path.join(root, '.cvm'), 'junction');
  expect(() => write(root, 'a.md')).toThrow('leaves the workspace');
  expect(fs.readdirSync(outside)).toEqual([]);
});

it("credits CVM's progress only to the plan and the actions that earned it", () => {
  const root = tempFolder({ 'a.md': samplePlan(), 'b.md': samplePlan() });
  const finished = (name, text = samplePlan()) => {
    const input = new Project(root).inputFor(path.join(root, name), text);
    return progressOf({ ...input, plan: parsePlan(text) }).steps[0].finishedByCvm;
  };
  const compiled = (name) => (write(root, name), finished(name));
  write(root, 'a.md');
  fs.writeFileSync(path.join(root, '.cvm/uplan-progress.json'), '["01-drop-fax"]');
  expect(['a.md', 'b.md', 'b.md', 'b.md', 'a.md'].map(compiled)).toEqual([true, false, false, false, true]);
  expect(finished('a.md', samplePlan().replace('</actions>', '- action: Delete fee.js\n</actions>'))).toBe(false);
});
