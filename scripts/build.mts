import fs from 'node:fs';
import path from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { copyGrammars, grammarNotice, withoutOwnRequire } from './build/grammars.mjs';
import { parserOnly } from './build/parser-only.mjs';
import { writeNotices } from './support/notices.mjs';

/** Modules that get a bundle of their own, which `await import()` loads only when it is needed. */
const LAZY_BUNDLES = {
  'source-audit': 'shared/code/audit/index.ts',
  survey: 'shared/workflows/ecosystem/survey/index.ts',
  'tree-sitter': 'extension/node/symbols/tree-sitter.ts',
  mcp: 'extension/cli/mcp/server.ts',
};

const LAZY_PAGE_BUNDLES = {
  'editor.highlight': 'webview/editor/code/highlight.ts',
  'editor.mermaid': 'webview/editor/code/mermaid.ts',
};

const lazyBundles: Plugin = {
  name: 'lazy-bundles',
  setup({ onResolve }) {
    onResolve({ filter: /^\./ }, ({ kind, path: specifier, resolveDir }) => {
      if (kind !== 'dynamic-import') return undefined;
      const target = path.resolve(resolveDir, specifier);
      const files = [`${target}.ts`, path.join(target, 'index.ts')];
      const name = Object.entries({ ...LAZY_BUNDLES, ...LAZY_PAGE_BUNDLES }).find(([, file]) =>
        files.includes(path.resolve(file)),
      )?.[0];
      return name ? { path: `./${name}.js`, external: true } : undefined;
    });
  },
};

/** remark sees only a shadow of the text, which has no `&`, so its table of 2,000 entities would only slow the start. */
const withoutEntities: Plugin = {
  name: 'without-entities',
  setup({ onLoad }) {
    onLoad({ filter: /node_modules[\\/]character-entities[\\/]/ }, () => ({
      contents: 'export const characterEntities = {};',
    }));
  },
};

const common: BuildOptions = { bundle: true, minify: true, metafile: true, outdir: 'dist', logLevel: 'warning' };
const present = (entries: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(entries).filter(([, file]) => fs.existsSync(file)));

const [node, browser] = await Promise.all([
  build({
    ...common,
    entryPoints: present({
      extension: 'extension/main.ts',
      worker: 'extension/worker/main.ts',
      cli: 'extension/cli/main.ts',
      ...LAZY_BUNDLES,
    }),
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    // jsonc-parser's CommonJS build hides its imports from bundlers.
    mainFields: ['module', 'main'],
    supported: { 'dynamic-import': false },
    external: ['vscode'],
    plugins: [lazyBundles, withoutOwnRequire, withoutEntities, parserOnly('shared/code/audit')],
  }),
  build({
    ...common,
    entryPoints: present({
      editor: 'webview/editor/main.tsx',
      checklist: 'webview/checklist/main.tsx',
      ...LAZY_PAGE_BUNDLES,
    }),
    target: 'chrome128',
    format: 'esm',
    plugins: [lazyBundles],
    define: { 'process.env.NODE_ENV': '"production"' },
  }),
]);

// Read by the test of what each bundle may hold.
fs.mkdirSync('dist', { recursive: true });
fs.writeFileSync('dist/meta.json', JSON.stringify({ ...node.metafile?.outputs, ...browser.metafile?.outputs }));
copyGrammars();
writeNotices(grammarNotice());
