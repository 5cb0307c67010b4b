import { baseName, folderOf, joinPath } from '../../../base/paths';
import { languageOfPath, languageOfTag } from '../../../code/symbols/languages';
import type { PassedOver, PlanContext, Problem, Rule } from '../../../core/types';
import { perContext } from '../../../core/per-context';
import { pastOf } from '../../citations/facts/drift';
import { isModuleOfOtherPlan } from '../../citations/facts/neighbours';
import { pathFacts } from '../../citations/facts/path-facts';
import { codeBlocksOf, codeIndexOf } from '../facts';
import { isCounterExample } from '../facts/shown-as';
import { mayBeMade, stemOf } from '../facts/planned-modules';
import { type Use, usesOf } from '../facts/uses';
import { alike, CART, changeTo, code, oncePer, taskWith } from './support';

/** More than this are told as one, since the plan probably builds on work that is not merged. */
const MOST_APART = 3;

export const missingModule: Rule = {
  id: 'code/missing-module',
  severity: 'warning',
  kinds: 'all',
  subject: 'code',
  needs: ['symbols'],
  summary: 'A module of this repository that a code block imports exists, or the plan creates it.',
  why: 'An import is resolved as its language does it. The rule is silent if the plan or a document beside it names a file or folder that would be the module, about generated and ignored files, and about a module that was deleted in the commit that added the plan. A relative import is judged only where the plan gives the file of the block in its first line or just above it. It is a warning where the module that was meant is at hand: one `../` further or nearer, or one of a like name that exports what is imported. Otherwise it is a doubt.',
  example: {
    bad: taskWith('Create `src/tax.ts`:', "import { Cart } from './carts.js';"),
    good: taskWith('Create `src/tax.ts`:', "import { Cart } from './cart.js';"),
    files: CART,
  },
  check(context) {
    const all = usesOf(context).flatMap((use) => {
      const problem = judge(context, use);
      const stems = problem && use.found.is === 'missing-module' ? use.found.paths : [];
      return problem ? { problem, isAwaited: stems.some((stem) => isModuleOfOtherPlan(context, stemOf(stem))) } : [];
    });
    const found = [...oncePer(all.flatMap(({ problem, isAwaited }) => (isAwaited ? [] : problem)))];
    const passed = [
      ...all.flatMap(({ problem: { span }, isAwaited }) =>
        isAwaited ? { span, passedOver: 'another plan creates an imported file' } : [],
      ),
      ...notJudged(context),
    ];
    const sure = found.filter(({ severity }) => severity === 'warning');
    const [first, ...others] = found.filter(({ severity }) => severity === 'info');
    if (!first || others.length < MOST_APART) return [...found, ...passed];
    const message = `${first.message} ${others.length} more imports lead nowhere: if other work makes them, name its plan.`;
    return [
      ...sure,
      { ...first, message, related: others.map((other) => ({ span: other.span, message: other.message })) },
      ...passed,
    ];
  },
};

/** The same import with one `../` more or less, if that leads to a file which is there or which the plan creates. */
function atOtherDepth(context: PlanContext, { name, block }: Use, stem: string): string | undefined {
  const index = codeIndexOf(context);
  const planned = plannedStems(context);
  if (!name.startsWith('../') || planned.has(stemOf(stem))) return undefined;
  return [`../${name}`, name.slice(3).replace(/^(?!\.)/, './')].find((other) => {
    const found = index?.module(block.language, other, block.file);
    return (
      found?.is === 'module' ||
      (found?.is === 'missing-module' && found.paths.some((path) => planned.has(stemOf(path))))
    );
  });
}

/** The module has every name that the import takes, so it is the one that was meant. */
function exportsAll(context: PlanContext, { block, start }: Use, specifier: string): boolean {
  const index = codeIndexOf(context);
  const module = index?.module(block.language, specifier, block.file);
  const names = block.source.imports.flatMap((each) =>
    each.module.start + block.offset === start ? each.names.slice(0, 1) : [],
  );
  return (
    module?.is === 'module' &&
    names.length > 0 &&
    names.every(({ text }) => text !== 'default' && index?.member(module, text).is === 'declaration')
  );
}

const plannedStems = perContext(
  (context) =>
    new Set(
      [...pathFacts(context).map(({ path }) => path), ...codeBlocksOf(context).flatMap(({ file }) => file ?? [])].map(
        stemOf,
      ),
    ),
);

function notJudged(context: PlanContext): PassedOver[] {
  const read = new Set(codeBlocksOf(context).map((block) => block.code));
  const unread = context.plan.code.filter((each) => languageOfTag(each.language) && !read.has(each));
  const adrift = usesOf(context).filter(
    ({ name, block, found, imported, holder }) =>
      imported &&
      !holder &&
      name.startsWith('.') &&
      found.is !== 'module' &&
      !block.isFileGiven &&
      !mayBeMade(context, name.replace(/^\.+(?=\w)/, ''), block.language.extensions),
  );
  return [
    ...unread.map((span) => ({ span, passedOver: 'a code block is too large or too tangled to be read' })),
    ...adrift.map((span) => ({
      span,
      passedOver: 'a relative import stands in a block whose file the plan does not give',
    })),
  ];
}

function judge(context: PlanContext, use: Use): Problem | undefined {
  const { found, block, name } = use;
  const { language } = block;
  const { workspace } = context;
  if (found.is !== 'missing-module' || !workspace) return undefined;
  const [stem = ''] = found.paths;
  if (/[<>{}…]/.test(name) || isCounterExample(context, block, use)) return undefined;
  if (name.startsWith('.')) {
    const fits = ({ path }: { path: string }): boolean =>
      codeIndexOf(context)?.module(language, name, path).is === 'module';
    if (!block.isFileGiven || block.taskPaths.some(fits)) return undefined;
    const mended = atOtherDepth(context, use, stem);
    if (mended)
      return {
        span: use,
        severity: 'warning',
        message: `From ${code(block.file ?? '')}, ${code(name)} leads to ${code(stem)}, which does not exist. Did you mean ${code(mended)}?`,
        fixes: changeTo(use, [mended]),
      };
  }
  if (mayBeMade(context, stem, language.extensions)) return undefined;
  // A plan that is committed along with its work describes the code before that commit.
  const isTakenAway = (path: string): boolean => pastOf(context, '')?.changeWithPlan(path)?.change === 'deleted';
  if (language.extensions.some((ending) => isTakenAway(`${stemOf(stem)}.${ending}`))) return undefined;
  const folder = found.paths.map(folderOf).find((each) => workspace.stat(each) === 'folder');
  const beside = (folder === undefined ? [] : workspace.list(folder))
    .filter(
      (each) =>
        (languageOfPath(each) === language && !/[._](?:test|spec)\.|^test_/.test(each)) ||
        workspace.stat(joinPath(folder ?? '', each)) === 'folder',
    )
    .map((each) => each.replace(/\.\w+$/, ''));
  const at = name.lastIndexOf(baseName(stem));
  const near =
    at < 0
      ? []
      : alike(baseName(stem), beside).map(
          (other) => name.slice(0, at) + other + name.slice(at + baseName(stem).length),
        );
  const meant = near.find((other) => exportsAll(context, use, other));
  const advice = near[0]
    ? `Did you mean ${code(meant ?? near[0])}?`
    : 'Correct the import, or name the file that the plan creates.';
  return {
    span: use,
    severity: meant ? 'warning' : 'info',
    message: `${code(name)} leads to ${code(found.paths.find((each) => folderOf(each) === folder) ?? stem)}, which does not exist. ${advice}`,
    fixes: changeTo(use, meant ? [meant] : near),
  };
}
