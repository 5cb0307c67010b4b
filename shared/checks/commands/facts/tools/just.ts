import { flags, readArguments } from './arguments';
import { recipeReader, type Scan } from './recipes';
import type { Tool } from './tool';

const FLAGS = flags({
  file: '--justfile -f',
  value: '--working-directory -d --dotenv-path -E --dotenv-filename --shell --color',
  plain: '--dry-run -n --quiet -q --verbose -v --yes --unstable --no-deps --no-dotenv --show -s',
});

const FILE_NAMES = ['justfile', 'Justfile', '.justfile', 'JUSTFILE'];

export const just: Tool = {
  program: 'just',
  noun: 'recipe',
  definerName: 'justfile',
  fileNames: FILE_NAMES,
  searchesUpward: true,
  requests(args) {
    const { operands, request } = readArguments(FLAGS, args);
    // Further words are the recipe's arguments.
    const name = operands.find(({ text }) => !/=|^\d+$/.test(text));
    return name ? [request(name, 'leading')] : [];
  },
  read: recipeReader(FILE_NAMES, scanJustfile, 'includer'),
  runsAnyway: ({ name }) => /[./]/.test(name.text),
};

function scanJustfile(lines: readonly string[]): Scan {
  const found: Scan = { names: [], includes: [], generated: false };
  for (const line of lines) {
    const include = /^import(\??)\s+['"]([^'"]+)/.exec(line);
    const name = /^(?:alias|mod\??)\s+([\w-]+)/.exec(line) ?? /^@?([A-Za-z_][\w-]*)(?:\s[^:]*)?:(?!=)/.exec(line);
    if (/^set\s+fallback\b/.test(line)) found.generated = true;
    else if (include?.[2]) found.includes.push({ path: include[2], optional: include[1] === '?' });
    else if (name?.[1]) found.names.push(name[1]);
  }
  return found;
}
