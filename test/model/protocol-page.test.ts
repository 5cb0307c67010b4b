import fs from 'node:fs';
import { expect, test } from 'vitest';
import { Project } from '../../extension/node/project';
import { check } from '../../shared/engine/check';

test('docs/protocol.md is a stateful plan with no findings', () => {
  const file = `${process.cwd()}/docs/protocol.md`;
  const { kind, findings } = check(new Project(process.cwd()).inputFor(file, fs.readFileSync(file, 'utf8')));
  expect([kind, findings.map(({ line, rule, message }) => `${line} ${rule} ${message}`)]).toEqual(['stateful', []]);
});
