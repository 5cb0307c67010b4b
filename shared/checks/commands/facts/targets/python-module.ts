import { folderOf, joinPath } from '../../../../base/paths';
import type { Selector } from './target';

/** The module of `python -m`, where it lies in a package of this repository. */
export const pythonModule: Selector = function* ({ wrapper, head }, scene) {
  if (wrapper.at(-1)?.text !== '-m' || !/^\w+(?:\.\w+)+$/.test(head.text)) return;
  const { workspace } = scene;
  const [top = '', ...rest] = head.text.split('.');
  const isPackage = (folder: string): boolean => workspace.stat(joinPath(folder, '__init__.py')) === 'file';
  const [only, second] = scene.find(top).filter((folder) => isPackage(folder) && !isPackage(folderOf(folder)));
  if (!only || second) return;
  let place = only;
  for (const name of rest) {
    const entries = workspace.list(place);
    if (!entries.includes(name)) {
      const isKnown =
        entries.some((entry) => entry.startsWith(`${name}.`)) || workspace.isIgnored(`${place}/${name}.py`);
      if (isKnown || scene.said.includes(`${name}.py`) || scene.makes(name)) return;
      const names = entries.flatMap((entry) => /^([a-z]\w*)(?:\.py)?$/i.exec(entry)?.[1] ?? []);
      return yield { word: head, name, place, noun: 'module', names, sure: !scene.said.includes(head.text) };
    }
    place = joinPath(place, name);
  }
};
