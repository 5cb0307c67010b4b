import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { SHOP, TAX_PLAN } from '../support/fact-plans';
import { eventually, openFile, test, writeFiles } from './support';

const ask = <T>(provider: string, ...args: unknown[]) =>
  vscode.commands.executeCommand<T[]>(`vscode.execute${provider}Provider`, ...args);
const at = (document: vscode.TextDocument, word: string) => document.positionAt(document.getText().indexOf(word) + 1);

async function hover(document: vscode.TextDocument, word: string) {
  const hovers = await ask<vscode.Hover>('Hover', document.uri, at(document, word));
  return hovers.flatMap(({ contents }) => contents.map((each) => (each as vscode.MarkdownString).value)).join('\n');
}

async function definitions(document: vscode.TextDocument, word: string) {
  const links = await ask<vscode.LocationLink>('Definition', document.uri, at(document, word));
  return links.map((link) => `${vscode.workspace.asRelativePath(link.targetUri)}:${link.targetRange.start.line + 1}`);
}

async function marks(document: vscode.TextDocument) {
  const hints = await ask<vscode.InlayHint>('InlayHint', document.uri, new vscode.Range(0, 0, document.lineCount, 0));
  const before = ({ line, character }: vscode.Position) => document.lineAt(line).text.slice(0, character);
  return hints.map(({ position, label }) => `${/([\w/]+(?:\.ts)?)`?$/.exec(before(position))?.[1]} ${String(label)}`);
}

/** Other suites have files of these names, and VS Code caches documents. */
async function openPlan(folder: string, text = TAX_PLAN) {
  writeFiles(Object.fromEntries(Object.entries(SHOP).map(([name, source]) => [`${folder}/${name}`, source])));
  return (await openFile(`${folder}/plan.md`, text)).document;
}

test('a known name has its declaration as text, and Go to Definition', async () => {
  const document = await openPlan('known');
  await eventually(async () => assert.deepEqual(await definitions(document, 'loadRates'), ['known/src/cart.ts:10']));
  assert.deepEqual(await definitions(document, 'src/legacy.ts'), ['known/src/legacy.ts:1']);
  assert.deepEqual(await definitions(document, 'addTax'), ['known/plan.md:21']);
  assert.deepEqual(await definitions(document, 'roundHalfEven'), []);
  assert.match(
    await hover(document, 'grandTotal'),
    /^````typescript\n\/\*\* Ends a fence: ``` .*\ngrandTotal\(rate: number\): number\n````\n\n\*\*In the repository/,
  );
  assert.match(await hover(document, 'ZodError'), /From a library/);
  assert.match(await hover(document, 'roundHalfEven'), /Unknown/);
});

test('new and unknown names are marked', async () => {
  const document = await openPlan('marked');
  const expected = [
    'src/tax.ts new',
    'roundHalfEven ?',
    'src/money.ts ?',
    'addTax new',
    'src/tax.ts new',
    'netTotal ?',
  ];
  await eventually(async () => assert.deepEqual(await marks(document), expected));
});

test('a name becomes known when a source file gains it', async () => {
  writeFiles({ 'rounding.ts': '' });
  const { document } = await openFile(
    'rounding.md',
    '---\nplanwarden: generic\n---\nCall `roundDown` in `rounding.ts`.\n',
  );
  await eventually(async () => assert.deepEqual(await marks(document), ['roundDown ?']));
  writeFiles({ 'rounding.ts': '\nexport function roundDown() {}\n' });
  await eventually(async () => assert.deepEqual(await definitions(document, 'roundDown'), ['rounding.ts:2']));
  assert.deepEqual(await marks(document), []);
});

test('a finished plan has no marks, and says that a missing name was not checked', async () => {
  const document = await openPlan('finished', TAX_PLAN.replace('## Files', 'Status: Implemented\n\n## Files'));
  await eventually(async () => assert.match(await hover(document, 'loadRates'), /function loadRates/));
  assert.match(await hover(document, 'roundHalfEven'), /Not checked.*finished/s);
  assert.deepEqual(await marks(document), []);
});
