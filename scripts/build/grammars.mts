import fs from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'esbuild';

const PACKAGE = 'node_modules/@vscode/tree-sitter-wasm';
const LANGUAGES = 'shared/code/symbols/languages';

/** The grammars that the languages name. Their package holds many more. */
function grammars(): string[] {
  const sources = fs.readdirSync(LANGUAGES).map((file) => fs.readFileSync(path.join(LANGUAGES, file), 'utf8'));
  return sources.flatMap((source) => /^ {2}grammar: '([\w-]+)',$/m.exec(source)?.[1] ?? []);
}

/** Puts tree-sitter's runtime and those grammars beside the bundles. */
export function copyGrammars(): void {
  for (const name of ['tree-sitter', ...grammars().map((grammar) => `tree-sitter-${grammar}`)])
    fs.writeFileSync(`dist/${name}.wasm`, fs.readFileSync(`${PACKAGE}/wasm/${name}.wasm`));
}

/** Their package carries only its own licence. Each of these has the same terms, the MIT licence. */
const HOLDERS: Readonly<Record<string, string>> = {
  runtime: 'tree-sitter, Copyright (c) 2018 Max Brunsfeld',
  tsx: 'tree-sitter-typescript, Copyright (c) 2017 Max Brunsfeld',
  python: 'tree-sitter-python, Copyright (c) 2016 Max Brunsfeld',
  go: 'tree-sitter-go, Copyright (c) 2014 Max Brunsfeld',
  rust: 'tree-sitter-rust, Copyright (c) 2017 Maxim Sokolov',
};

export function grammarNotice(): string {
  const holders = ['runtime', ...grammars()].map((name) => {
    if (!HOLDERS[name]) throw new Error(`The grammar ${name} has no notice, so it cannot ship.`);
    return HOLDERS[name];
  });
  const licence = fs.readFileSync(`${PACKAGE}/LICENSE`, 'utf8');
  return `The .wasm files (MIT)\n\n${holders.join('\n')}\n\n${licence.slice(licence.indexOf('Permission')).trim()}`;
}

/** The runtime declares a `require` of its own, which would hide the one that its `import()` is compiled to. */
export const withoutOwnRequire: Plugin = {
  name: 'without-own-require',
  setup({ onLoad }) {
    onLoad({ filter: /tree-sitter-wasm[\\/]wasm[\\/]tree-sitter\.js$/ }, ({ path: file }) => ({
      contents: fs.readFileSync(file, 'utf8').replace(/var require = createRequire\(.*/, ''),
    }));
  },
};
