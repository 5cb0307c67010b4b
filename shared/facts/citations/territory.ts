import type { PlanContext } from '../../engine/types';
import { lineage } from '../../plan/headings';
import type { Item, Section } from '../../plan/model';
import { baseName, folderOf } from '../../plan/paths';
import { textAt } from '../../plan/spans';
import { perContext } from '../per-context';
import { fileHistory, type FileUse } from './history';
import { isPassage } from './in-plan';
import { indexOf, resolveCitation } from './resolve';

/** The uses that say a file in some folder exists now. They show which tree the plan is about. */
const witnesses = perContext((context): FileUse[] => {
  const { all, usesOf } = fileHistory(context);
  const byPath = new Map(all.map((use) => [use.citation.path, use]));
  return [...byPath.values()].filter(
    ({ citation: { path, folder }, resolution }) =>
      !folder &&
      (resolution.status === 'missing'
        ? path.includes('/') && !usesOf(path).some(({ intent }) => intent === 'create')
        : resolution.status !== 'unknown'),
  );
});

const isMissing = ({ resolution }: FileUse): boolean => resolution.status === 'missing';
const isClaimed = ({ intent, citation }: FileUse): boolean =>
  citation.lines !== undefined || citation.form === 'link' || (intent !== 'mention' && citation.certain);

/** Most of what the plan cites is not here, so it is about another checkout or a project yet to be written. */
export const isAboutOtherTree: (context: PlanContext) => boolean = perContext((context) => {
  const missing = witnesses(context).filter(isMissing);
  const found = witnesses(context).filter((use) => !isMissing(use) && use.citation.path.includes('/')).length;
  // Where a generic plan has a foothold, files that it merely names in folders that exist are those it will write.
  const strays =
    context.kind === 'generic' && found > 0
      ? missing.filter((use) => isClaimed(use) || !hasHome(context, use.citation.path))
      : missing;
  if (strays.length >= 3) return strays.length > found;
  return found === 0 && missing.length > 0 && !missing.some(({ citation }) => hasHome(context, citation.path));
});

/** The folder that would hold the path exists. */
export function hasHome(context: PlanContext, path: string): boolean {
  const { status } = resolveCitation(context, { path: folderOf(path) });
  return folderOf(path) === '' || status === 'found' || status === 'ambiguous';
}

const STAND_IN =
  /(?:^|\/)(?:foo|bar|baz|qux|x{1,4}|xyz|my[-_]?(?:file|module|component|app|feature)|some[-_]?file|file(?:name)?|N{3,}|YYYY)(?:[./-]|$)|(?:^|\/)(?:path\/to\/|\d*(?:x{2,}|n{3,}|yyyy[a-z]*)[_-])/i;
const USUAL_FOLDER = /^(?:src|lib|app|tests?|docs?|scripts|config|schemas?|packages|internal|pkg|cmd)$/;
const headOf = (path: string): string => path.replace(/^(?:\.\.?\/)+/, '').split('/', 1)[0] ?? '';

/** Whether a missing path seems to be an example, or to lie in another repository, a dependency or build output. */
export function liesElsewhere(context: PlanContext, { citation }: FileUse): boolean {
  const { path, holder } = citation;
  if (isPassage(holder) && lineage(holder.section).some((section) => foreignSections(context).has(section)))
    return true;
  if (context.kind === 'generic' && isPassage(holder) && speaksOfRepository(holder.item)) return true;
  if (/(?:^|\/)(?:node_modules|dist|build|out|target|coverage|vendor|tmp|temp|\.git|\.venv|\.next)\//.test(path))
    return true;
  const head = headOf(path);
  if (STAND_IN.test(path) || startsWithProjectName(context, path)) return true;
  if (head === baseName(path) || (context.workspace && indexOf(context.workspace)?.has(head.toLowerCase())))
    return false;
  // One stray path is a slip. Several under one unknown folder, or a folder that the plan names, are another tree.
  if (context.kind === 'generic' || head.startsWith('.') || (strayCounts(context).get(head) ?? 0) > 1) return true;
  return !USUAL_FOLDER.test(head) && wordsOf(context).has(head.toLowerCase());
}

const SEVERAL_REPOSITORIES = new RegExp(
  [
    String.raw`\b(?:repos|(?:cross|multi|per)-repo)\b`,
    String.raw`\b(?:other|another|separate|sibling|each|upstream|downstream) (?:\w+ )?repo(?:sitory|sitories)?\b`,
    '\\b\\w{1,30}-\\w{1,30}`? repo\\b',
    '\\bFiles in `[\\w-]+`',
    '\\b(?:(?:run|execute|work)(?: \\w+){0,2} (?:from|in|inside)|working directory:?) `?\\.\\.[\\\\/]\\w',
  ].join('|'),
  'i',
);

/** The plan speaks of several repositories, so any of its paths may lie in another. */
export const spansRepositories: (context: PlanContext) => boolean = perContext(({ plan }) =>
  SEVERAL_REPOSITORIES.test(plan.text),
);

const speaksOfRepository = (item: Item | undefined): boolean =>
  item !== undefined &&
  (/\brepo(?:s|sitory|sitories)?\b/i.test(item.lead?.inline.prose ?? '') || speaksOfRepository(item.parent));

/** "shop/src/cart.ts", in a workspace that is the shop's checkout. */
function startsWithProjectName({ workspace }: PlanContext, path: string): boolean {
  const head = headOf(path);
  const rest = path.slice(head.length + 1);
  return rest.includes('/') && !USUAL_FOLDER.test(head) && workspace?.stat(rest) === 'file';
}

const strayCounts = perContext((context) => {
  const counts = new Map<string, number>();
  for (const { citation } of witnesses(context).filter(isMissing)) {
    counts.set(headOf(citation.path), (counts.get(headOf(citation.path)) ?? 0) + 1);
  }
  return counts;
});

const wordsOf = perContext(({ plan }) => new Set(plan.text.toLowerCase().split(/[^\w/\\-]+/)));

const NAMES_REPOSITORY = /^[\s>*_-]{0,8}repo(?:sitory)?[*_]{0,2}:|^#.{0,120}\brepo(?:sitory)?\b/im;

/** Sections that name their repository, and in which no cited file is found. */
const foreignSections = perContext((context): ReadonlySet<Section> => {
  const { plan } = context;
  const ownText = (section: Section): string =>
    textAt(plan, { start: section.start, end: section.children[0]?.start ?? section.end });
  const sections = new Set(
    plan.sections.filter((section) => section.level > 1 && NAMES_REPOSITORY.test(ownText(section))),
  );
  for (const { citation, resolution } of fileHistory(context).all) {
    if (resolution.status !== 'found' || !citation.path.includes('/') || !isPassage(citation.holder)) continue;
    for (const section of lineage(citation.holder.section)) sections.delete(section);
  }
  return sections;
});
