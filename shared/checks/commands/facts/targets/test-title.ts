import { captured, valuesOf, type Selector } from './target';

const TITLE = /\b(?:describe|it|test)(?:\.\w+)?\(\s*['"`]([^'"`\n]{1,120})/g;

/** The title that Vitest or Jest picks in given files with `-t`. It may join several titles, so its words are sought. */
export const testTitle: Selector = function* ({ program, args }, scene) {
  if (!/^(?:vitest|jest|npm|pnpm|yarn|bun)$/.test(program)) return;
  const [word] = valuesOf(args, '-t', '--testNamePattern');
  if (!word || !/^[\w -]+$/.test(word.text)) return;
  const files = args.filter(({ text }) => /\.(?:test|spec)\.\w+$/.test(text)).map(({ text }) => scene.file(text));
  const [place] = files;
  const text = place && files.length === 1 ? scene.workspace.read(place) : undefined;
  // A title may be put together as the test runs, and a plan that edits the file may word its new tests freely.
  if (!place || !text || /\.each\b|\b(?:describe|it|test)\(\s*(?:[^\s'"`]|`[^`\n]*\$\{)/.test(text)) return;
  if (scene.changes((changed) => changed === place) || scene.said.includes(word.text)) return;
  const lower = text.toLowerCase();
  if (
    word.text
      .toLowerCase()
      .split(' ')
      .every((part) => lower.includes(part))
  )
    return;
  yield { word, name: word.text, place, noun: 'test', names: captured(text, TITLE), sure: true };
};
