import fs from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import type { Metafile } from 'esbuild';
import ts from 'typescript';
import { beforeAll, describe, expect, test } from 'vitest';
import { freshBuild } from '../../scripts/support/products.mjs';
import { auditSource, sourceRules } from '../../shared/code/audit';

const inside = (parent: string, names: string) => names.split(' ').map((name) => `${parent}/${name}/`);

/** Each folder may import only those before it, types included. Folders that share a place do not import each other. */
const SHARED_ORDER = [
  ...inside('shared', 'base document core language records code'),
  ...inside('shared/checks', 'structure shell lifecycle citations commands tasks code criteria work standing'),
  inside('shared/methods', fs.readdirSync('shared/methods').join(' ')),
  ...inside('shared', 'engine workflows view'),
].map((place) => [place].flat());

const SHARED = SHARED_ORDER.flat();
const PROTOCOL = ['shared/view/protocol/', 'shared/core/kinds/'];
const PAGE = [...PROTOCOL, 'shared/base/', ...inside('webview', 'ui sync parts')];

/**
 * What the hosts' folders may load besides their own code; they may take types from anywhere. `node:` stands for
 * Node's modules. Other packages are free unless OWNED_PACKAGES names them.
 */
const MAY_LOAD: Record<string, string[]> = {
  'extension/main.ts': ['extension/vscode/'],
  'extension/vscode/': ['vscode', 'node:', ...SHARED, 'extension/sync/', 'extension/node/'],
  'extension/sync/': [...PROTOCOL, 'shared/base/'],
  'extension/node/': ['node:', ...SHARED],
  'extension/worker/': ['node:', ...SHARED, 'extension/node/'],
  'extension/cli/': ['node:', ...SHARED, 'extension/node/', 'package.json'],
  'webview/css.d.ts': [],
  'webview/ui/': [],
  'webview/sync/': PROTOCOL,
  'webview/parts/': PAGE,
  'webview/editor/': PAGE,
  'webview/checklist/': PAGE,
  ...Object.fromEntries(
    SHARED_ORDER.flatMap((place, index) => place.map((folder) => [folder, SHARED_ORDER.slice(0, index).flat()])),
  ),
};

/** Packages that one folder wraps for all the others. */
const OWNED_PACKAGES = {
  typescript: 'shared/code/audit/',
  'remark-parse': 'shared/document/',
  '@vscode/webview-ui-toolkit': 'webview/ui/',
  '@modelcontextprotocol/sdk': 'extension/cli/mcp/',
};

const NETWORK_MODULE = /^(?:node:)?(?:https?|http2|net|tls|dgram|dns)(?:\/|$)/;
const NETWORK_GLOBALS = ['fetch', 'WebSocket', 'XMLHttpRequest', 'EventSource', 'navigator.sendBeacon'];
const PARSER = /node_modules\/(?:remark-parse|micromark|mdast)|^shared\/document\/parse\.ts/;
const RULE = /^shared\/(?:(?:checks|methods)\/[^/]+\/rules\/|code\/audit\/(?!types|selection))/;
const COMPILER = /node_modules\/typescript\//;

const sources = ['shared', 'extension', 'webview']
  .flatMap((root) => fs.readdirSync(root, { recursive: true }).map((name) => `${root}/${name}`.replaceAll('\\', '/')))
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => ({ file, ...usesIn(file) }));

/** What a file imports, as project paths and package names, and what it calls. */
function usesIn(file: string) {
  const specifiers: (ts.Node | undefined)[] = [];
  const callees: string[] = [];
  const isCounted = (isTypeOnly?: boolean) => !isTypeOnly || file.startsWith('shared/');
  const visit = (node: ts.Node) => {
    if (ts.isImportDeclaration(node) && isCounted(node.importClause?.isTypeOnly)) specifiers.push(node.moduleSpecifier);
    if (ts.isExportDeclaration(node) && isCounted(node.isTypeOnly)) specifiers.push(node.moduleSpecifier);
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
  const folderOf = (file: string) => Object.keys(MAY_LOAD).find((folder) => file.startsWith(folder));

  test('each lies in a listed folder', () => {
    expect(sources.map(({ file }) => file).filter((file) => !folderOf(file))).toEqual([]);
  });

  test('what serves every plan does not ask which method it has', () => {
    const asks = /\b(?:context\??\.kind|method\.id) [!=]== '/;
    const general = sources.filter(({ file }) => /^shared\/(?:core|language|records|checks|engine|view)\//.test(file));
    expect(general.map(({ file }) => file).filter((file) => asks.test(fs.readFileSync(file, 'utf8')))).toEqual([]);
  });

  test('imports run only in the allowed directions', () => {
    const wrong = loadsWhere((file, { target }) => {
      const folder = folderOf(file) ?? file;
      const allowed = [folder, ...(MAY_LOAD[folder] ?? [])];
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
    expect(loadsWhere((_, { specifier }) => NETWORK_MODULE.test(specifier))).toEqual([
      'extension/node/review/socket.ts loads node:net',
    ]);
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

  test('the grammars and Mermaid are in bundles of their own', () => {
    expect(holding(/node_modules\/highlight\.js\//)).toEqual(['editor.highlight.js']);
    expect(holding(/node_modules\/@?mermaid/)).toEqual(['editor.mermaid.js']);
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

  test('none loads a network module, but for the socket of the hand-over', () => {
    expect(requiring(new RegExp(`(?!node:net$)${NETWORK_MODULE.source}`))).toEqual([]);
    expect(requiring(NETWORK_MODULE).sort()).toEqual(['cli.js', 'extension.js']);
  });
});
