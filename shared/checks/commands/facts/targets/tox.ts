import { baseName } from '../../../../base/paths';
import { captured, ownWords, valuesOf, type Selector } from './target';

const FILES = ['tox.ini', 'tox.toml', 'pyproject.toml', 'setup.cfg'];
/** Tox knows the interpreters without being told. */
const BUILT_IN = /^(?:(?:py|pypy|cpython)?[\d.]*t?|ALL)$/;

/** The environments of `tox -e`. A name is made of factors, and each must stand in the configuration. */
export const tox: Selector = function* (command, scene) {
  if (command.program !== 'tox') return;
  const paths = FILES.flatMap((name) => scene.find(name));
  const configured = paths.filter(
    (path) => /^\[(?:tool\.tox|tox|testenv)/m.test(scene.workspace.read(path) ?? '') || path.endsWith('tox.toml'),
  );
  const [place] = configured;
  if (!place) return;
  const tables = configured.flatMap((path) =>
    (scene.workspace.read(path) ?? '')
      .split(/^(?=\[)/m)
      .filter((table) => baseName(path).startsWith('tox.') || /^\[+(?:tool\.tox|tox|testenv)/.test(table)),
  );
  const text = tables.join('');
  const factors = new Set(text.split(/\W+/));
  const listed = captured(text, /^env_?list *= *(\[[^\]]*|.*(?:\r?\n[ \t].*)*)/gm).flatMap(
    (list) => list.match(/[\w.-]*\{[^}]*\}[\w.-]*|[\w.-]+/g) ?? [],
  );
  const names = [...listed, ...captured(text, /^\[(?:testenv:|(?:tool\.tox\.)?env\.)"?([\w-]+)/gm)];
  for (const word of valuesOf(ownWords(command), '-e')) {
    for (const name of word.text.split(',').filter((each) => /^[\w.-]+$/.test(each))) {
      if (name.split('-').every((factor) => BUILT_IN.test(factor) || factors.has(factor))) continue;
      const isEdited = scene.changes((path) => configured.includes(path));
      if (scene.said.includes(`testenv:${name}`) || (isEdited && scene.says(name))) continue;
      yield { word, name, place, noun: 'tox environment', names, sure: !isEdited };
    }
  }
};
