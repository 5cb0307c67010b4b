import fs from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import type { Metafile } from 'esbuild';
import ts from 'typescript';
import { beforeAll, describe, expect, test } from 'vitest';
import { freshBuild } from '../../scripts/support/products.mjs';
import { auditSource, sourceRules } from '../../shared/code/audit';

/**
 * For each folder, the code that it may load besides its own. The most specific folder decides. `node:` stands for
 * Node's modules; other packages are free unless OWNED_PACKAGES names them. Types may be imported from anywhere.
 */
const MAY_LOAD: Record<string, string[]> = {
  'shared/plan/': [],
  'shared/outlines/': ['shared/plan/'],
  'shared/detect/': ['shared/plan/', 'shared/outlines/', 'shared/engine/'],
  'shared/facts/': ['shared/plan/', 'shared/outlines/', 'shared/progress/'],
  'shared/rules/': [
    'shared/plan/',
    'shared/outlines/',
    'shared/detect/',
    'shared/facts/',
    'shared/cvm/',
    'shared/progress/',
  ],
  'shared/protocol/': [],
  'shared/': ['shared/'],
  'extension/main.ts': ['extension/vscode/'],
  'extension/vscode/': ['vscode', 'node:', 'shared/', 'extension/sync/', 'extension/node/'],
  'extension/sync/': ['shared/plan/', 'shared/protocol/'],
  'extension/node/': ['node:', 'shared/'],
  'extension/worker/': ['node:', 'shared/', 'extension/node/'],
  'extension/cli/': ['node:', 'shared/', 'extension/node/', 'package.json'],
  'webview/sync/': ['shared/protocol/'],
  'webview/ui/': [],
  'webview/': ['shared/protocol/', 'webview/banners/', 'webview/sync/', 'webview/ui/'],
};

/** Packages that one folder wraps for all the others. */
const OWNED_PACKAGES = {
  typescript: 'shared/source-audit/',
  'remark-parse': 'shared/plan/',
  '@vscode/webview-ui-toolkit': 'webview/ui/',
  '@modelcontextprotocol/sdk': 'extension/cli/mcp/',
};

const NETWORK_MODULE = /^(?:node:)?(?:https?|http2|net|tls|dgram|dns)(?:\/|$)/;
const NETWORK_GLOBALS = ['fetch', 'WebSocket', 'XMLHttpRequest', 'EventSource', 'navigator.sendBeacon'];
const PARSER = /node_modules\/(?:remark-parse|micromark|mdast)|^shared\/plan\/parse\.ts/;
const RULE = /^shared\/(?:rules\/[^/]+\/|source-audit\/(?!types))/;
const COMPILER = /node_modules\/typescript\//;

const sources = ['shared', 'extension', 'webview']
  .flatMap((root) => fs.readdirSync(root, { recursive: true }).map((name) => `${root}/${name}`.replaceAll('\\', '/')))
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => ({ file, ...usesIn(file) }));

/** What a file loads when it runs, as project paths and package names, and what it calls. */
function usesIn(file: string) {
  const specifiers: (ts.Node | undefined)[] = [];
  const callees: string[] = [];
  const visit = (node: ts.Node) => {
    if (ts.isImportDeclaration(node) && !node.importClause?.isTypeOnly) specifiers.push(node.moduleSpecifier);
    if (ts.isExportDeclaration(node) && !node.isTypeOnly) specifiers.push(node.moduleSpecifier);
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
      callees.push(node.expression.getText().replace(/^(?:globalThis|window)\./, ''));
      if (callees.at(-1) === 'import' || callees.at(-1) === 'require') specifiers.push(node.arguments?.[0]);
    }
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile(file, fs.readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  const loads = specifiers.flatMap((node) => (node && ts.isStringLiteral(node) ? node.text : []));
  return { callees, loads: loads.map((specifier) => ({ specifier, target: targetOf(file, specifier) })) };
}

/** Undefined for an ordinary package. */
function targetOf(file: string, specifier: string) {
  if (specifier.startsWith('.')) return `${path.posix.join(path.posix.dirname(file), specifier)}/`;
  if (isBuiltin(specifier)) return 'node:';
  return specifier === 'vscode' ? specifier : undefined;
}

const loadsWhere = (isWrong: (file: string, load: { specifier: string; target?: string }) => unknown) =>
  sources.flatMap(({ file, loads }) =>
    loads.filter((load) => isWrong(file, load)).map(({ specifier }) => `${file} loads ${specifier}`),
  );

describe('sources', () => {
  test('imports run only in the allowed directions', () => {
    const wrong = loadsWhere((file, { target }) => {
      const layer = Object.keys(MAY_LOAD).find((folder) => file.startsWith(folder));
      const allowed = [`${file.split('/', 2).join('/')}/`, ...(MAY_LOAD[layer ?? ''] ?? [])];
      return target && !allowed.some((prefix) => target.startsWith(prefix));
    });
    expect(loadsWhere((_, { target }) => target).length).toBeGreaterThan(100);
    expect(wrong).toEqual([]);
  });

  test.each(Object.entries(OWNED_PACKAGES))('%s is loaded only in %s', (name, folder) => {
    const wrong = loadsWhere(
      (file, { specifier }) => `${specifier}/`.startsWith(`${name}/`) && !file.startsWith(folder),
    );
    expect(wrong).toEqual([]);
  });

  test('nothing calls the network', () => {
    const callers = sources.filter(({ callees }) => callees.some((callee) => NETWORK_GLOBALS.includes(callee)));
    expect(callers.map(({ file }) => file)).toEqual([]);
  });
});

describe('bundles', () => {
  let outputs: Metafile['outputs'];
  beforeAll(() => {
    freshBuild();
    outputs = JSON.parse(fs.readFileSync('dist/meta.json', 'utf8'));
  }, 240_000);

  const bundlesWhere = (holds: (output: Metafile['outputs'][string]) => boolean) =>
    Object.keys(outputs)
      .filter((file) => holds(outputs[file]!))
      .map((file) => path.basename(file));
  const holding = (pattern: RegExp) =>
    bundlesWhere(({ inputs }) => Object.entries(inputs).some(([file, use]) => use.bytesInOutput && pattern.test(file)));
  const requiring = (pattern: RegExp) => bundlesWhere(({ imports }) => imports.some((each) => pattern.test(each.path)));

  test.each([
    ['the parser', PARSER],
    ['the rules', RULE],
  ])('the extension host’s thread and the webviews are without %s', (_name, pattern) => {
    expect(holding(pattern)).toEqual(expect.arrayContaining(['worker.js', 'cli.js']));
    expect(holding(pattern).filter((name) => /^(?:extension|editor|checklist)\./.test(name))).toEqual([]);
  });

  test('only the source audit holds the compiler', () => expect(holding(COMPILER)).toEqual(['source-audit.js']));

  test('the trimmed compiler in that bundle audits as the whole one does', () => {
    const bundled = createRequire(import.meta.url)(path.resolve('dist/source-audit.js'));
    const own = sources.filter(({ file }) => /^(?:extension|webview)\//.test(file));
    const programs = [
      own.map(({ file }) => ({ path: file, text: fs.readFileSync(file, 'utf8') })),
      [{ path: 'broken.tsx', text: 'class { @ 1n 0x </a> `${ /[/ /** @type {x} */ import.meta # <a b= enum' }],
      ...sourceRules.map(({ example }) => Object.entries(example.bad).map(([file, text]) => ({ path: file, text }))),
    ];
    for (const files of programs) expect(bundled.auditSource(files)).toEqual(auditSource(files));
  }, 120_000);

  test('only the extension needs VS Code', () => expect(requiring(/^vscode$/)).toEqual(['extension.js']));

  test('none loads a network module', () => expect(requiring(NETWORK_MODULE)).toEqual([]));
});
