import path from 'node:path';
import { expect, test } from 'vitest';
import { runTool } from '../../../extension/node/agent-tools/run';
import { distinctPlans } from '../../../extension/node/distinct-plans';
import { Project } from '../../../extension/node/project';
import { tempFolder } from '../../support/temp-folder';
import { block, planOf } from '../methods/step/authoring/support';

test('a step plan that is left out of checking keeps its steps when it is named', () => {
  const root = tempFolder({ '.planwarden.json': '{ "exclude": ["old/**"] }', 'old/a.md': planOf(block('01-a')) });
  const kinds = (named) =>
    distinctPlans(new Project(root), [{ file: path.join(root, 'old/a.md'), named }], expect.unreachable).map(
      ({ kind }) => kind,
    );
  expect(kinds(true)).toEqual(['step']);
  expect(kinds(false)).toEqual([]);
});

test("an agent's text is checked however little it looks like a plan", async () => {
  const setting = { root: tempFolder({}), mayCallGit: false };
  const result = await runTool('check_plan', { text: 'Use [TODO: which store].' }, setting);
  expect(JSON.parse(result)).toMatchObject({ kind: 'generic', findings: [{ rule: 'plan/placeholder' }] });
});
