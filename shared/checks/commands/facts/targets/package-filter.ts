import { baseName, folderOf, joinPath } from '../../../../base/paths';
import { readPackage } from '../manifests';
import type { Command, Word } from '../../../shell/shell';
import { ownWords, valuesOf, type Selector } from './target';

function filtersOf(command: Command): Word[] {
  const words = ownWords(command);
  const [first, second] = words;
  // After the script's name, pnpm's flags go to the script.
  const leading = words.slice(
    0,
    words.findIndex(({ text }, at) => text[0] !== '-' && !/^-(?:-filter|F)$/.test(words[at - 1]?.text ?? '')) >>> 0,
  );
  if (command.program === 'turbo' || (/^(?:pnpm|yarn)$/.test(command.program) && first?.text === 'turbo'))
    return valuesOf(words, '--filter', '-F');
  if (command.program === 'pnpm') return valuesOf(leading, '--filter', '-F');
  if (command.program === 'yarn') return first?.text === 'workspace' && second ? [second] : [];
  return command.program === 'npm' && first?.text !== 'init'
    ? valuesOf([...command.wrapper, ...words], '--workspace', '-w')
    : [];
}

/** The package that pnpm, npm, Yarn or Turborepo is to work in. With none, pnpm runs nothing and succeeds. */
export const packageFilter: Selector = function* (command, scene) {
  for (const word of filtersOf(command)) {
    const name = word.text.replace(/^\.\.\.\^?|\^?\.\.\.$/g, '');
    if (!/^[@\w.][\w./-]*$/.test(name)) continue;
    const manifests = scene.find('package.json').map((path) => readPackage(scene.workspace, folderOf(path)));
    const packages = manifests.flatMap((manifest) => manifest ?? []);
    if (packages.length < Math.max(2, manifests.length)) continue;
    const inFolder = packages.find(({ path }) => `/${path}`.endsWith(`/${joinPath(name, 'package.json')}`));
    const names = packages.flatMap((manifest) => manifest.name ?? []);
    const takesFolder = name.startsWith('.') || command.program === 'npm';
    if (names.includes(name) || (takesFolder && (inFolder || scene.find(name).length > 0 || name.startsWith('..'))))
      continue;
    if (command.program === 'pnpm' && names.some((other) => baseName(other) === name)) continue;
    if (scene.said.includes(`"${name}"`) || (!inFolder && scene.makes(baseName(name)))) continue;
    const mayAdd = scene.changes((path) => baseName(path) === 'package.json' && !scene.file(path));
    const meant = inFolder?.name ?? names.find((other) => baseName(other) === baseName(name));
    if (meant || !mayAdd) yield { word, name, place: 'The workspace', noun: 'package', names, meant, sure: !mayAdd };
  }
};
