import { main, npm } from './support/programs.mjs';
import { findHeadlessChromium, findHost } from './vscode/host.mjs';

/** Scripts of package.json, the quick ones first. */
const STAGES = [
  ['lint'],
  ['typecheck'],
  ['generate', '--', '--check'],
  ['package'],
  ['test:unit'],
  ['test:api'],
  ['test:e2e'],
];

function passes(stage: readonly string[]): boolean {
  try {
    npm(['run', ...stage]);
    return true;
  } catch {
    return false;
  }
}

await main(async () => {
  const host = await findHost();
  console.log(`Testing in ${host.kind === 'desktop' ? 'desktop VS Code' : 'code-server'}.`);
  if (host.kind === 'code-server') findHeadlessChromium();
  // Every stage runs, so that one run shows all that is wrong.
  const failed = STAGES.filter((stage) => !passes(stage));
  if (failed.length > 0) throw new Error(`\nFailed: ${failed.map(([name]) => name).join(', ')}.`);
  console.log(`\nAll ${STAGES.length} stages passed.`);
});
