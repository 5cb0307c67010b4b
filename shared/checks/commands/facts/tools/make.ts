import { flags, readArguments } from './arguments';
import { recipeReader, type Scan } from './recipes';
import type { Tool } from './tool';

const FLAGS = flags({
  folder: '--directory -C',
  file: '--file --makefile -f',
  value: '--include-dir -I --old-file --assume-old -o --what-if --new-file --assume-new -W',
  // The number that may follow `-j` or `-l` is never taken for a target.
  plain: `--jobs -j --load-average --max-load -l --always-make -B --keep-going -k --silent --quiet -s --dry-run --just-print
    --recon -n --ignore-errors -i --environment-overrides -e --question -q --touch -t --print-directory -w
    --no-print-directory --no-builtin-rules -r --no-builtin-variables -R --output-sync -O --debug -d --trace
    --warn-undefined-variables`,
});

const FILE_NAMES = ['GNUmakefile', 'makefile', 'Makefile'];
/** Make's built-in rules build `x` from a file `x.c`, and from each of these. */
const SOURCE_SUFFIXES = 'c cc cpp C o s S f F m p r mod y l sh'.split(' ');
const MAX_TARGETS = 20;

export const make: Tool = {
  program: 'make',
  noun: 'target',
  definerName: 'Makefile',
  fileNames: FILE_NAMES,
  searchesUpward: false,
  requests(args) {
    const { operands, request } = readArguments(FLAGS, args);
    const targets = operands.filter(({ text }) => !/=|^[\d.]+$/.test(text));
    return targets.slice(0, MAX_TARGETS).map((name) => request(name, 'anywhere'));
  },
  read: recipeReader(FILE_NAMES, scanMakefile, 'start'),
  runsAnyway: ({ name: { text: name } }, { hasFile }) =>
    /[./]/.test(name) || hasFile(name) || SOURCE_SUFFIXES.some((suffix) => hasFile(`${name}.${suffix}`)),
};

function scanMakefile(lines: readonly string[]): Scan {
  const found: Scan = { names: [], includes: [], generated: false };
  for (const line of lines) {
    if (/^[\t#]/.test(line)) continue;
    const include = /^ {0,8}([-s]?)include\s([^#]+)/.exec(line);
    const rule = /^([^:=#]+):(?!:{0,2}=)([^#]*)/.exec(line);
    if (/\$[({]eval\b|^\.DEFAULT\s*:|^(?:VPATH|vpath)\b/.test(line)) found.generated = true;
    else if (include)
      found.includes.push(...wordsOf(include[2]).map((path) => ({ path, optional: include[1] !== '' })));
    else if (rule?.[1]?.trim() === '.PHONY')
      found.names.push(...wordsOf(rule[2]).filter((name) => !name.includes('$')));
    // The suffix rule `.in:` means `%: %.in`.
    else if (/^\.[a-z]+$/.test(rule?.[1] ?? '') && /^\.SUFFIXES\b/m.test(lines.join('\n'))) found.generated = true;
    else if (rule) found.names.push(...wordsOf(rule[1]).filter((name) => !name.startsWith('.')));
  }
  return found;
}

const wordsOf = (text = ''): string[] => text.split(/\s+/).filter(Boolean);
