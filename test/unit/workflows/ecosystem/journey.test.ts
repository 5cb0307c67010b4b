import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ecosystemServices as services } from '../../../../extension/worker/services/ecosystem';
import { Session } from '../../../../extension/worker/session';
import { compile } from '../../../../shared/workflows/compile';
import { SCOPE_QUESTIONS } from '../../../../shared/workflows/ecosystem/questions';
import { applyEdits } from '../../../../shared/base/edits';
import { commitRepositories, DOOR, git, LESSON, REPOSITORIES, SECTIONS } from '../../../support/ecosystem';
import { tempFolder } from '../../../support/temp-folder';

test('from a lesson to a map, a plan, a drifted fact and a step plan that compiles', async () => {
  const root = tempFolder({ ...REPOSITORIES, 'LESSONS_clock.md': LESSON });
  commitRepositories(root);
  const session = new Session({ folders: [root], trusted: true });
  const ref = (name, text) => ({ uri: name, version: 1, name, file: path.join(root, name), text });
  const findings = async (name, text) => (await session.analyse(ref(name, text))).result().findings;
  const rules = async (name, text) => [...new Set((await findings(name, text)).map(({ rule }) => rule))];

  expect(services.findLessons(session)).toEqual([path.join(root, 'LESSONS_clock.md')]);
  const decisions = SCOPE_QUESTIONS.map(({ answers }) => answers[0].decision);
  let plan = services.newEcosystemPlan(session, { lesson: ref('LESSONS_clock.md', LESSON), decisions });
  const document = () => ref('clock.md', plan);
  expect(plan).toContain('Root cause: A power cut left their clocks an hour fast');
  expect(await rules('clock.md', plan)).toEqual(['plan/placeholder']);

  const { map } = await services.mapEcosystem(session, document(), () => undefined);
  plan = applyEdits(plan, services.mapIntoPlan(session, { document: document(), map }).edits);
  expect(plan).toContain(
    '| locker | `locker` | `main` | `https://git.example.com/parcel/locker.git` | clean | code-kit |',
  );
  expect(plan).toContain('r2 -.->|"@parcel/code-kit: 1.1.0 installed, 1.3.0 in source"| r1');
  expect(plan).not.toContain('s3cret');
  expect(await rules('clock.md', plan)).toEqual(['plan/placeholder']);

  for (const [heading, body] of Object.entries(SECTIONS))
    plan = plan.replace(new RegExp(`(?<=## ${heading}\n\n)[^]*?(?=(?<=\n)## |$)`), `${body}\n\n`);
  expect(services.pinFacts(session, { document: document(), accepted: [] })).toMatchObject({
    recorded: 3,
    drifted: [],
  });
  expect(await rules('clock.md', plan)).toEqual(['plan/placeholder']);

  fs.writeFileSync(path.join(root, 'locker/src/door.js'), `// The door.\n\n${DOOR}`);
  fs.writeFileSync(path.join(root, 'code-kit/src/codes.js'), 'const LIFETIME = 300;\n');
  expect(services.recheckFacts(session, document()).map(({ verdict }) => verdict.state)).toEqual([
    'changed',
    'moved',
    'unchanged',
  ]);
  plan = applyEdits(plan, (await findings('clock.md', plan)).find(({ rule }) => rule === 'pins/moved').fixes[0].edits);
  expect(plan).toContain('`locker/src/door.js:6`');
  expect(await rules('clock.md', plan)).toEqual(['plan/placeholder', 'pins/changed']);

  const [advisor] = await services.writeBriefs(session, { kind: 'advisor', document: document() }, () => undefined);
  expect(advisor.text).toContain('it said "const LIFETIME = 60;", and line 1 now says "const LIFETIME = 300;"');

  const steps = services.handOff(session, { document: document(), workstream: 'WS2' });
  expect(steps).toContain('Check this again first: `code-kit/src/codes.js:1` has changed');
  expect(steps).toContain("- Every layer judges a code by the service's clock.");
  expect(steps).toContain(decisions[1]);
  expect(steps).toContain('- [ ] `cd locker && npm test`');
  expect(await rules('steps.md', steps)).toEqual(['plan/placeholder']);
  const { uplan } = compile({
    path: 'steps.md',
    givenPath: 'steps.md',
    text: steps,
    version: 'current',
    absolute: String,
  });
  expect(uplan.blocks).toHaveLength(2);
  expect(git(path.join(root, 'service'), 'status', '--porcelain')).toBe('');
});
