import fs from 'node:fs';
import { createVSIX } from '@vscode/vsce';
import manifest from '../package.json' with { type: 'json' };
import { VSIX } from './support/products.mjs';
import { main, PROJECT_ROOT } from './support/programs.mjs';

const SIZE_LIMIT = 4_000_000;

const megabytes = (bytes: number): string => `${(bytes / 1_000_000).toFixed(2)} MB`;

await main(async () => {
  await import('./build.mjs');
  await createVSIX({
    cwd: PROJECT_ROOT,
    packagePath: VSIX,
    dependencies: false,
    allowMissingRepository: true,
    // The README's links can be made absolute only once the manifest says where the project is published.
    rewriteRelativeLinks: 'repository' in manifest,
  });
  const { size } = fs.statSync(VSIX);
  if (size > SIZE_LIMIT) {
    fs.rmSync(VSIX);
    throw new Error(
      `The package is ${megabytes(size)}, over the limit of ${megabytes(SIZE_LIMIT)}. See what grew above.`,
    );
  }
});
