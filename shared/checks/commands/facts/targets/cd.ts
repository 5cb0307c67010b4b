import { baseName, folderOf, joinPath } from '../../../../base/paths';
import { nearestNames } from '../../../citations/facts/nearest';
import { operandsOf } from '../../../shell/shell';
import type { Selector } from './target';

/** The folder of `cd`. Plans are loose about where a command starts, so one of that name anywhere will do. */
export const cd: Selector = function* (command, scene) {
  const [word] = /^(?:cd|pushd)$/.test(command.program) ? operandsOf(command) : [];
  if (!word || !/^(?:\.\/)?\w[\w-]*(?:\/[\w-]+)*\/?$/.test(word.text)) return;
  const { workspace } = scene;
  const name = joinPath(word.text);
  if (scene.find(name).length > 0 || workspace.stat(name) !== 'missing' || scene.makes(name)) return;
  if (workspace.isIgnored(name) || workspace.isIgnored(`${name}/x`)) return;
  const parent = folderOf(name);
  const names = workspace
    .list(parent)
    .map((entry) => joinPath(parent, entry))
    .filter((path) => !baseName(path).startsWith('.') && workspace.stat(path) === 'folder');
  const isNear = nearestNames(name, names).length > 0;
  // A name that the plan speaks of, with nothing like it here, is a checkout: this one or another.
  if (names.length === 0 || (!parent && !isNear && (scene.says(name) || workspace.stat(`../${name}`) === 'folder')))
    return;
  yield { word, name, place: 'The workspace', noun: 'folder', names, sure: parent !== '' || isNear };
};
