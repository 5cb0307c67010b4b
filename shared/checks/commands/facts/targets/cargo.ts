import { baseName, folderOf, joinPath } from '../../../../base/paths';
import { cargoSettings } from '../../../../code/symbols/languages/rust';
import { ownWords, valuesOf, type Selector } from './target';

/** Where Cargo finds each kind of target that its manifest does not list. */
const FOLDERS = { test: 'tests', bin: 'src/bin', example: 'examples', bench: 'benches' };

const namesUnder = (text: string, header: string): string[] => cargoSettings(text, header, 'name');

/** The package of `-p`, and the targets of `--test`, `--bin`, `--example` and `--bench`. */
export const cargo: Selector = function* (command, scene) {
  const words = ownWords(command);
  if (command.program !== 'cargo' || !/^(?:test|nextest|build|check|clippy|run|bench|doc)$/.test(words[0]?.text ?? ''))
    return;
  const crates = scene
    .find('Cargo.toml')
    .map((path) => ({ folder: folderOf(path), text: scene.workspace.read(path) ?? '' }));
  if (crates.length === 0 || crates.some(({ text }) => !text)) return;
  const packages = crates.flatMap(({ text }) => namesUnder(text, '[package]'));
  const isDeclared = (name: string): boolean => scene.said.includes(`name = "${name}"`);
  for (const word of valuesOf(words, '-p', '--package')) {
    const name = word.text;
    if (!/^[\w-]+$/.test(name) || packages.includes(name) || isDeclared(name)) continue;
    if (crates.some(({ text }) => text.includes(`\n${name} =`) || text.includes(`\n${name}.`))) continue;
    const [meant] = namesUnder(crates.find(({ folder }) => baseName(folder) === name)?.text ?? '', '[package]');
    if (!meant && (scene.makes(name) || scene.changes((path) => path.endsWith('/Cargo.toml') && !scene.file(path))))
      return;
    yield { word, name, place: 'The workspace', noun: 'package', names: packages, meant, sure: true };
  }
  for (const [kind, home] of Object.entries(FOLDERS)) {
    for (const word of valuesOf(words, `--${kind}`)) {
      const name = word.text;
      const names = crates.flatMap(({ folder, text }) => [
        ...namesUnder(text, `[[${kind}]]`),
        ...scene.workspace.list(joinPath(folder, home)).flatMap((entry) => {
          const isTarget =
            entry.endsWith('.rs') || scene.workspace.stat(joinPath(folder, home, entry, 'main.rs')) === 'file';
          return isTarget ? entry.replace(/\.rs$/, '') : [];
        }),
        ...(kind === 'bin' ? namesUnder(text, '[package]') : []),
      ]);
      if (!/^\w[\w-]*$/.test(name) || names.includes(name) || isDeclared(name)) continue;
      if (scene.said.includes(`${name}.rs`) || scene.makes(name)) continue;
      yield { word, name, place: 'The workspace', noun: `${kind} target`, names, sure: !scene.says(name) };
    }
  }
};
