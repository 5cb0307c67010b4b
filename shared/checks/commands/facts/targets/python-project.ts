import { parse } from 'smol-toml';
import { nearestNames } from '../../../citations/facts/nearest';
import { valuesOf, type Scene, type Selector } from './target';

/** The tables of a pyproject.toml whose keys are each kind of name. */
const TABLES = {
  extra: ['project.optional-dependencies', 'tool.poetry.extras'],
  group: ['dependency-groups', 'tool.poetry.group'],
  script: ['project.scripts', 'tool.poetry.scripts'],
};

/** Undefined if there is no pyproject.toml, or one that cannot be read or leaves its extras to the build. */
function namesOf(scene: Scene, kind: keyof typeof TABLES): string[] | undefined {
  const texts = scene.find('pyproject.toml').map((path) => scene.workspace.read(path) ?? '=');
  if (texts.length === 0 || texts.some((text) => /^dynamic *= *\[[^\]]*optional/m.test(text))) return undefined;
  const below = (table: unknown, key: string): unknown => new Map(Object.entries(table ?? {})).get(key);
  try {
    return texts
      .map((text) => parse(text))
      .flatMap((top) => TABLES[kind].flatMap((table) => Object.keys(table.split('.').reduce(below, top) ?? {})));
  } catch {
    return undefined;
  }
}

const plain = (name: string): string => name.toLowerCase().replace(/[_.]/g, '-');

/** The extras and groups that uv, Poetry and pip install, and the project's scripts that they run. */
export const pythonProject: Selector = function* ({ wrapper, head, args, program }, scene) {
  const tool = /^(?:uv|poetry)$/.test(wrapper[0]?.text ?? '') ? wrapper[0]?.text : program;
  if (!/^(?:uv|poetry|pip3?)$/.test(tool ?? '')) return;
  const isRun = tool !== program;
  const words = isRun ? wrapper : /^(?:sync|install|export|pip)$/.test(args[0]?.text ?? '') ? args : [];
  const inBrackets = words.flatMap((word) => ({ ...word, text: /^\.\[(.+)\]$/.exec(word.text)?.[1] ?? '' }));
  const wanted = {
    extra: scene.find('setup.py').length > 0 ? [] : [...valuesOf(words, '--extra', '--extras', '-E'), ...inBrackets],
    group:
      tool === 'poetry' ? valuesOf(words, '--with', '--only', '--without') : valuesOf(words, '--group', '--only-group'),
    script: isRun && wrapper.at(-1)?.text !== '-m' ? [head] : [],
  };
  for (const kind of ['extra', 'group', 'script'] as const) {
    for (const word of wanted[kind]) {
      for (const name of word.text.split(/[, ]+/).filter((each) => /^[\w-]+$/.test(each))) {
        const names = namesOf(scene, kind);
        if (!names || names.map(plain).includes(plain(name)) || (kind === 'group' && /^(?:main|dev)$/.test(name)))
          continue;
        const isEdited = scene.changes((path) => path.endsWith('pyproject.toml'));
        if (isEdited && scene.says(name)) continue;
        // Any installed program may be run, so only a slip of the pen for one of the project's own is reported.
        if (kind === 'script' && (name.length < 6 || nearestNames(name, names).length === 0)) continue;
        yield { word, name, place: 'pyproject.toml', noun: kind, names, sure: !isEdited && kind !== 'script' };
      }
    }
  }
};
