import { baseName, folderOf, joinPath } from '../../../../base/paths';
import { nearestNames } from '../../../citations/facts/nearest';
import type { Word } from '../../../shell/shell';
import { captured, valuesOf, type Gap, type Scene, type Selector } from './target';

const MAX_TEST_FILES = 400;

/** The packages of `go test`, `build`, `vet` and `run`, and the tests of `-run`. With none, `go test` succeeds. */
export const go: Selector = function* ({ program, args }, scene) {
  const verb = args[0]?.text ?? '';
  if (program !== 'go' || !/^(?:test|build|vet|run|install|generate)$/.test(verb) || scene.find('go.mod').length === 0)
    return;
  const given = args.filter(
    ({ text }, at) =>
      /^\.(?:\/[\w./-]*)?$/.test(text) && !/^-(?:o|-?\w*(?:profile|dir|config))$/.test(args[at - 1]?.text ?? ''),
  );
  const packages = verb === 'run' ? given.filter((word) => word === args[1]) : given;
  const files: string[] = [];
  let isListed = packages.length > 0;
  for (const word of packages) {
    const name = joinPath(word.text.replace(/\.\.\.$/, ''));
    const folder = joinPath(scene.cwd, name);
    if (scene.workspace.stat(folder) === 'folder') {
      const isDeep = word.text.endsWith('...');
      const holds = (file: string): boolean =>
        isDeep ? !folder || file.startsWith(`${folder}/`) : folderOf(file) === folder;
      for (const file of scene.workspace.files() ?? []) if (file.endsWith('_test.go') && holds(file)) files.push(file);
      continue;
    }
    isListed = false;
    if (/\./.test(name) || scene.find(name).length > 0 || scene.makes(name) || scene.workspace.isIgnored(folder))
      continue;
    const parent = folderOf(name);
    const beside = scene.workspace.list(joinPath(scene.cwd, parent)).filter((entry) => !entry.includes('.'));
    const [meant, second] = scene.find(baseName(name));
    const names = beside.map((entry) => joinPath(parent, entry));
    yield {
      word,
      name,
      place: 'The workspace',
      noun: 'package',
      names,
      meant: second || scene.cwd ? undefined : meant,
      sure: beside.length > 0 && !scene.said.includes(name),
    };
  }
  const [pattern] = valuesOf(args, '-run', '--run');
  if (verb === 'test' && pattern && isListed && files.length <= MAX_TEST_FILES)
    yield* missingTests(pattern, packages, files, scene);
};

function* missingTests(word: Word, packages: readonly Word[], files: readonly string[], scene: Scene): Iterable<Gap> {
  const wanted = (word.text.split('/')[0] ?? '')
    .split('|')
    .map((part) => /^\^?(\w+)(?:\$|\.\*)?$/.exec(part)?.[1] ?? '');
  const texts = files.map((file) => scene.workspace.read(file));
  if (wanted.includes('') || texts.includes(undefined) || wanted.some((name) => scene.said.includes(name))) return;
  const names = texts.flatMap((text = '') => captured(text, /^func ((?:Test|Example|Fuzz)\w*)/gm));
  const [name = ''] = wanted;
  if (/^(?:none|xxx|nothing)$/i.test(name) || wanted.some((part) => names.some((test) => test.includes(part)))) return;
  // A plan that writes tests need not spell out their names.
  if (scene.changes((path) => path.endsWith('_test.go') && (!scene.file(path) || files.includes(path)))) return;
  const sure = nearestNames(name, names).length > 0;
  yield { word, name, place: packages.map(({ text }) => text).join(' '), noun: 'test', names, sure };
}
