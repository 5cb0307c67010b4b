import { captured, type Selector } from './target';

/** The tests in `pytest file.py::Class::test`. */
export const pytest: Selector = function* ({ program, args }, scene) {
  if (program !== 'pytest') return;
  for (const word of args) {
    const [path = '', ...ids] = word.text.replace(/\[.*/s, '').split('::');
    const place = ids.length > 0 ? scene.file(path) : undefined;
    const text = place && scene.workspace.read(place);
    if (!place || !text || /^from \S+ import \*/m.test(text)) continue;
    const words = new Set(text.split(/\W+/));
    const name = ids.find((id) => /^\w+$/.test(id) && !words.has(id) && !scene.says(id));
    if (!name) continue;
    const mayInherit =
      name !== ids[0] &&
      new RegExp(String.raw`^class ${ids[0]?.replace(/\W/g, '')}\((?!(?:\w+\.)?TestCase\))`, 'm').test(text);
    const names = captured(text, name.startsWith('T') ? /^class (Test\w*)/gm : /\bdef (test\w*)/g);
    yield {
      word,
      name,
      place,
      noun: 'test',
      names,
      sure: !mayInherit && !scene.changes((changed) => changed === place),
    };
  }
};
