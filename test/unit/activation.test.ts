import fs from 'node:fs';
import { expect, test } from 'vitest';
import { AGENTS } from '../../extension/cli/init/agents';

test.each(Object.entries(AGENTS))('a window starts where the hook of %s may hand it a plan', (_, { file }) => {
  const { activationEvents } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  expect(activationEvents).toContain(`workspaceContains:${file}`);
});
