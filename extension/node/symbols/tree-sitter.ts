import fs from 'node:fs';
import path from 'node:path';
import { Language, Parser } from '@vscode/tree-sitter-wasm';
import type { SyntaxNode } from '../../../shared/code/symbols/syntax';

/** The tree lives only while `read` runs. Undefined for a text that defeats the parser or the reader. */
export type Parse = <T>(text: string, read: (root: SyntaxNode) => T) => T | undefined;

/** The parser reports progress every hundred steps. Recovering from errors can take quadratically many. */
const MOST_REPORTS_PER_CHARACTER = 0.1;
const SPARE_REPORTS = 500;

/** The build puts the files beside the bundle. Run from source, they are in their package. */
function wasm(name: string): string {
  const beside = path.join(__dirname, `${name}.wasm`);
  return fs.existsSync(beside)
    ? beside
    : path.join(__dirname, '../../../node_modules/@vscode/tree-sitter-wasm/wasm', `${name}.wasm`);
}

let started: Promise<void> | undefined;

export async function parserFor(grammar: string): Promise<Parse> {
  await (started ??= Parser.init({ locateFile: () => wasm('tree-sitter') }));
  const parser = new Parser();
  parser.setLanguage(await Language.load(fs.readFileSync(wasm(`tree-sitter-${grammar}`))));
  return (text, read) => {
    let reports = SPARE_REPORTS + text.length * MOST_REPORTS_PER_CHARACTER;
    let tree;
    try {
      tree = parser.parse(text, null, { progressCallback: () => reports-- < 0 });
      return tree ? read(tree.rootNode) : undefined;
    } catch {
      return undefined; // Nested past the stack's depth.
    } finally {
      tree?.delete();
      parser.reset();
    }
  };
}
