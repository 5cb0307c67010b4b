import { expect, it } from 'vitest';
import { missingTag as rule } from '../../../../../shared/methods/step/rules/missing-tag';
import {
  MISSION,
  sampleBlock,
  sampleIndex,
  samplePlan,
} from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, findingsOf } from '../../../../support/rules';

const without = (name) => samplePlan().replace(new RegExp(`<${name}>.*</${name}>\n`, 's'), '');
const outline = (text) => text.match(/<\w+|##/g).join(' ');

it.each(['intro', 'actions', 'success'])('reports a missing %s at the id', (name) => {
  checkDiagnostics(rule, without(name).replace('01-drop-fax', '«01-drop-fax»'));
});

it.each(['mission', 'intro', 'actions', 'success'])('inserts <%s> in its place, with a placeholder', (name) => {
  const titled = (text) => text.replace('fax">\n', 'fax">\n## Step 1: Drop\n');
  const text = titled(without(name));
  const [{ start, text: added }] = findingsOf(rule, text)[0].fixes[0].edits;
  expect(outline(text.slice(0, start) + added + text.slice(start))).toBe(outline(titled(samplePlan())));
  expect(added).toContain('[TODO: ');
});

it('asks for <red> in a TDDAB plan', () => {
  const text = without('actions') + sampleBlock({ id: '02-b', actions: '- test: adds' });
  expect(findingsOf(rule, text)[0].fixes[0].title).toBe('Insert <red>');
});

it('finds the mission of a part in an index of any name, also in the folder above', () => {
  checkDiagnostics(rule, sampleBlock(), {
    path: 'plans/parts/a.md',
    files: { 'plans/main.md': sampleIndex('- parts/a.md') },
  });
  expect(findingsOf(rule, sampleBlock(), { files: { 'plans/index.md': sampleIndex('- other.md') } })).toHaveLength(1);
});

it('asks for a block, except in an index', () => {
  expect(findingsOf(rule, MISSION)[0].fixes[0].title).toBe('Insert a block');
  checkDiagnostics(rule, sampleIndex('- a.md'));
});
