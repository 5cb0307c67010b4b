import { folderOf } from '../../../base/paths';
import { within } from '../../../base/spans';
import type { Found, SourceFile } from '../../../code/symbols';
import { languageOfPath } from '../../../code/symbols/languages';
import { wholeWord } from '../../../code/symbols/words';
import type { Span } from '../../../document/model';
import type { PassedOver, PlanContext, Problem, Rule } from '../../../core/types';
import { codeIndexOf, type PlannedDeclaration, plannedDeclarations } from '../facts';
import { BEGUN, hasBegun } from '../facts/begun';
import { changesFile, namesFile } from '../facts/guards';
import { placeOf } from '../facts/meanings';
import { isHedged, type Mention, mentionsOf } from '../facts/mentions';
import { fileAfter, KIND } from '../facts/placements';
import { leadOf } from '../facts/shown-as';
import { CART, code, oncePer, taskWith } from './support';

export const alreadyDeclared: Rule = {
  id: 'code/already-declared',
  severity: 'warning',
  kinds: 'all',
  wording: true,
  subject: 'code',
  needs: ['symbols'],
  summary: 'A declaration that the plan adds does not exist yet.',
  why: 'A second declaration does not compile, or hides the first. The rule reports a name that another file of the same Go package declares, where the plan never mentions that file, and a name that the plan adds in words to a file that has it. It is a warning where the plan says that it adds the name and another file of the package has it, and otherwise a doubt. It is silent once the work has begun.',
  example: {
    bad: taskWith('Add `loadRates` to `src/cart.ts`:', 'export function loadRates() {}'),
    good: taskWith('Add `saveRates` to `src/cart.ts`:', 'export function saveRates() {}'),
    files: CART,
  },
  check(context) {
    const planned = plannedDeclarations(context);
    const shown = planned.flatMap((each) => judge(context, each) ?? []);
    const said = mentionsOf(context).flatMap((mention) => inProse(context, mention) ?? []);
    const found = [...shown, ...said];
    return hasBegun(context) ? found.map(({ span }): PassedOver => ({ span, passedOver: BEGUN })) : oncePer(found);
  },
};

function judge(context: PlanContext, planned: PlannedDeclaration): Problem | undefined {
  const { name, block, declaration, owner } = planned;
  const { language } = block;
  // Any file of a package serves, since they share their names.
  const beside = block.taskPaths.flatMap(({ path }) =>
    language.packageOf && languageOfPath(path) === language ? path : [],
  );
  const file = block.file ?? (new Set(beside.map(folderOf)).size === 1 ? beside[0] : undefined);
  if (file === undefined || owner || declaration.kind === 'value' || /^(?:init|main|tests|_)$/.test(name))
    return undefined;
  const found = codeIndexOf(context)?.inScope(language, file, name);
  if (found?.is !== 'declaration' || found.isOneOfSeveral) return undefined;
  const { path } = found.file;
  const task = path === file ? taskToCreate(context, planned) : undefined;
  if (path === file ? !isSaidAdded(context, planned) && !task : !isSecondInPackage(context, planned, file, found.file))
    return undefined;
  return {
    span: planned,
    severity: path !== file && isSaidAdded(context, planned) ? 'warning' : 'info',
    about: path,
    related: task ? [{ span: task, message: 'The plan creates it here.' }] : [],
    message: isThere(found),
  };
}

const CREATES =
  /\b(?:add|create|define|introduce)(?: (?:an?|the|new))*( (?:function|class|type|interface|struct|enum|helper))* $/;
const IN_FILE = new RegExp(String.raw`^ ${KIND} (?:to \x60\w+\x60 in|to|in) $`);
const IN_FILE_ALONE = /^ (?:to|in) $/;

/** "Create the `Cart` class in cart.ts". */
function inProse(context: PlanContext, mention: Mention): Problem | undefined {
  const { last, before, parts } = mention;
  const creates = parts.length === 1 ? CREATES.exec(before) : null;
  const use = creates ? fileAfter(context, mention, creates[1] ? IN_FILE_ALONE : IN_FILE) : undefined;
  if (use?.resolution.status !== 'found' || use.done || isHedged(mention)) return undefined;
  const [found, other] = codeIndexOf(context)?.declaredIn(use.resolution.path, last.text) ?? [];
  if (!found || other || found.declaration.kind === 'value') return undefined;
  const types = found.file.source.declarations.filter(({ kind }) => kind === 'type');
  // A method of that name may be another type's.
  if (mention.after.startsWith(' method') && types.length > 1) return undefined;
  return { span: last, severity: 'info', about: found.file.path, message: isThere(found) };
}

const isThere = (found: Found): string =>
  `${code(found.declaration.name.text)} is already declared at ${code(placeOf(found))}. Use it, change it, or choose another name.`;

function isSaidAdded(context: PlanContext, { name, block }: PlannedDeclaration): boolean {
  const lead = context.plan.text.slice(block.lead.start, block.lead.end).slice(-400);
  const kind = '(?: (?:small|function|class|type|interface|struct|helper))*';
  const adds = String.raw`\b(?:add|create|define|introduce)(?: (?:an?|the|new))*${kind} \W?${name.replaceAll('$', '\\$')}\b(?!::)(?:\(\))?\W?${kind}(?: (?:[a-z]+ )?(?:to|in|at)\b|:|\r?$)`;
  return new RegExp(adds, 'im').test(lead) && !/\b(?:replace|update|modify|extend|if)\b/i.test(leadOf(context, block));
}

/** The passage in which the task sets out to create this type, if it has no word of what is there. */
function taskToCreate({ plan }: PlanContext, { name, block, declaration }: PlannedDeclaration): Span | undefined {
  const above = within(plan.passages, { start: block.code.section.start, end: block.code.start });
  const creates = new RegExp(
    String.raw`\b[Cc]reate (?:(?:an?|the|new) )*${wholeWord(name).source} (?:class|type|interface|struct|enum)\b`,
  );
  const isAware = above.some(({ inline }) => /\b(?:replac|rewrit|existing)/i.test(inline.text));
  return declaration.kind === 'type' && block.isFileGiven && !isAware
    ? above.find(({ inline }) => creates.test(inline.text))
    : undefined;
}

function isSecondInPackage(context: PlanContext, planned: PlannedDeclaration, file: string, home: SourceFile): boolean {
  const { block } = planned;
  const clause = (text = ''): string | undefined => /^package \w+/m.exec(text)?.[0];
  const own = clause(block.text) ?? clause(context.workspace?.read(file));
  if (
    !block.language.packageOf ||
    (own ?? clause(home.text)) !== clause(home.text) ||
    /^\/\/go:build/m.test(home.text + block.text)
  )
    return false;
  if (changesFile(context, home.path)) return false;
  return (
    isSaidAdded(context, planned) ||
    (block.isFileGiven && !namesFile(context, home.path) && clause(block.text) !== undefined)
  );
}
