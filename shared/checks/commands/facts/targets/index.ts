import type { Command } from '../../../shell/shell';
import { cargo } from './cargo';
import { cd } from './cd';
import { go } from './go';
import { packageFilter } from './package-filter';
import { pytest } from './pytest';
import { pythonModule } from './python-module';
import { pythonProject } from './python-project';
import type { Gap, Scene, Selector } from './target';
import { testTitle } from './test-title';
import { tox } from './tox';

const SELECTORS: readonly Selector[] = [
  cargo,
  cd,
  go,
  packageFilter,
  pytest,
  pythonModule,
  pythonProject,
  testTitle,
  tox,
];

export const gapsIn = (command: Command, scene: Scene): Gap[] =>
  SELECTORS.flatMap((select) => [...select(command, scene)]);

export type { Gap } from './target';
export { sceneOf } from './scene';
