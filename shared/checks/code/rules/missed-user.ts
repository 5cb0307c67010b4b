import { baseName, folderOf } from '../../../base/paths';
import { listed } from '../../../base/quote';
import { within } from '../../../base/spans';
import type { Found } from '../../../code/symbols';
import { languageOfPath } from '../../../code/symbols/languages';
import { filesWith, wholeWord } from '../../../code/symbols/words';
import type { Parameter } from '../../../core/symbols';
import type { PassedOver, PlanContext, Problem, Rule } from '../../../core/types';
import { CODE_MASK } from '../../../document/inline';
import type { Span } from '../../../document/model';
import { pathFacts } from '../../citations/facts/path-facts';
import { isDoneAt } from '../../lifecycle/lifecycle';
import { isInSiblings, plannedDeclarations } from '../facts';
import { BEGUN, hasBegun } from '../facts/begun';
import { namesFile } from '../facts/guards';
import { declarationsOf, meaningOf } from '../facts/meanings';
import { isCodeName, isHedged, mentionsOf } from '../facts/mentions';
import { isQuoted } from '../facts/shown-as';
import { CART, code } from './support';

/** With more users than this, nobody lists them, and nobody overlooks them. */
const MOST_USERS = 12;
const MOST_LISTED = 4;

export const missedUser: Rule = {
  id: 'code/missed-user',
  severity: 'info',
  kinds: 'all',
  wording: true,
  subject: 'code',
  needs: ['symbols'],
  summary: 'The plan mentions every file that uses a name which it removes, renames or gives a further parameter.',
  why: 'The users that a plan overlooks are the first thing to break. The rule looks at top-level names that are declared once in the repository. It is silent if the plan speaks of all callers or searches for the name, and once the work has begun.',
  example: {
    bad: 'Remove `loadRates` from `src/cart.ts`.\n',
    good: 'Remove `loadRates` from `src/cart.ts`, and its call from `src/tax.ts`.\n',
    files: { ...CART, 'src/tax.ts': "import { loadRates } from './cart.js';\n\nloadRates();\n" },
  },
  *check(context) {
    const seen = new Set<string>();
    for (const change of [...reshaped(context), ...removed(context)]) {
      const name = change.found.declaration.name.text;
      const problem = seen.has(name) || isDoneAt(context, change.span.start) ? undefined : judge(context, change);
      seen.add(name);
      if (problem) yield hasBegun(context) ? ({ span: change.span, passedOver: BEGUN } satisfies PassedOver) : problem;
    }
  },
};

interface Change {
  readonly span: Span;
  readonly found: Found;
  readonly verb: 'removes' | 'renames' | 'changes the parameters of';
}

const required = (parameters: readonly Parameter[]): number =>
  parameters.filter(({ isOptional, isRest }) => !isOptional && !isRest).length;

function reshaped(context: PlanContext): Change[] {
  return plannedDeclarations(context).flatMap((planned) => {
    const { name, owner, block, declaration } = planned;
    if (owner || !declaration.parameters || !isCodeName(name) || isQuoted(context, block)) return [];
    const found = meaningOf(context, name);
    const before = found.is === 'declaration' && found.declaration.parameters;
    if (
      !before ||
      (block.file ? block.file !== found.file.path : !block.taskPaths.some(({ path }) => path === found.file.path))
    )
      return [];
    const isElided = /\.\.\.\s*[,)]|[(,]\s*\.\.\.\s|…|\/\*/.test(
      block.text.slice(declaration.start, declaration.headEnd),
    );
    return !isElided && required(declaration.parameters) > required(before)
      ? { span: planned, found, verb: 'changes the parameters of' as const }
      : [];
  });
}

const REMOVES =
  /(?:^|[:,—] |\b(?:and|then) )(remove|delete|rename)(?: the)?(?: (?:old|unused|dead|legacy|function|class|type))? $/;
/** The name itself is the object, and not its import, its call or its test. */
const WHOLE = new RegExp(
  String.raw`^(?: (?:function|class|type|interface|struct|helper|constant))?(?:$|[.,]| (?:entirely|to|→|from ${CODE_MASK}|in ${CODE_MASK}))`,
);

function removed(context: PlanContext): Change[] {
  return mentionsOf(context).flatMap((mention) => {
    const verb = REMOVES.exec(mention.before)?.[1];
    const { parts, last, after, run } = mention;
    if (!verb || parts.length > 1 || !isCodeName(last.text) || !WHOLE.test(after) || isHedged(mention)) return [];
    const found = meaningOf(context, last.text);
    if (found.is !== 'declaration' || !namesFile(context, found.file.path)) return [];
    // Taken out of another file, it is only that file's use which goes.
    const isPlaced = /^[^.,]{0,12} (?:from|in) /.test(after) || within(pathFacts(context), run).length > 0;
    if (isPlaced && !run.inline.text.includes(baseName(found.file.path))) return [];
    return { span: last, found, verb: verb === 'rename' ? ('renames' as const) : ('removes' as const) };
  });
}

const ALL_USERS =
  /\b(?:all|every|each|any|other|remaining|its|their)(?: \S{1,40}){0,2} (?:callers?|call[ -]?sites?|usages?|uses|users|references?|importers?|consumers?)\b|\b(?:everywhere|throughout)\b|\b(?:grep|rg)\b(?!.{0,200}\/\w+\.\w+\W*$)/i;

function judge(context: PlanContext, { span, found, verb }: Change): Problem | undefined {
  const { plan, workspace } = context;
  const { file, declaration } = found;
  const name = declaration.name.text;
  if (declaration.isPrivate && !file.language.packageOf) return undefined;
  if (plan.text.split('\n').some((line) => line.includes(name) && ALL_USERS.test(line))) return undefined;
  const holding = (workspace && filesWith(workspace, name, MOST_USERS + 1)) ?? [];
  const pattern = new RegExp(`${wholeWord(name).source}${verb.startsWith('changes') ? String.raw`\(` : ''}`);
  const bare = new RegExp(String.raw`(?<![\w)\]?]\.)${pattern.source}`);
  const stem = baseName(file.path).replace(/\..*/, '');
  const module =
    file.language.packageOf || /^(?:index|mod|__init__)$/.test(stem) ? baseName(folderOf(file.path)) : stem;
  const users = holding.flatMap((path) => {
    if (path === file.path || languageOfPath(path) !== file.language) return [];
    if (namesFile(context, path) || plan.text.includes(baseName(path)) || isInSiblings(context, baseName(path)))
      return [];
    const text = workspace?.read(path) ?? '';
    // In a file that never names the module, `url.query` is some object's member.
    const used = text.includes(module) ? pattern : bare;
    const at = text
      .split('\n')
      .findIndex(
        (line) => line.includes(name) && used.test(line.replace(/(?:\/\/|#|^\s*\/?\*).*|"[^"]*"|`[^`]*`/g, '')),
      );
    return at < 0 ? [] : code(`${path}:${at + 1}`);
  });
  if (users.length === 0 || holding.length > MOST_USERS || declarationsOf(context, name).length > 1) return undefined;
  const more = users.length > MOST_LISTED ? [`${users.length - MOST_LISTED} more`] : [];
  return {
    span,
    about: file.path,
    message: `The plan ${verb} ${code(name)}, and never mentions its use at ${listed([...users.slice(0, MOST_LISTED), ...more])}. Add ${users.length === 1 ? 'that file' : 'those files'} to the plan.`,
  };
}
