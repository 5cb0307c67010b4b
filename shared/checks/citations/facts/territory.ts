import type { PlanContext } from '../../../core/types';
import { lineage } from '../../../document/headings';
import type { Item, Section } from '../../../document/model';
import { baseName, folderOf } from '../../../base/paths';
import { textAt } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { perWholePlan } from '../../../core/whole-plan';
import { fileHistory, type FileUse } from './history';
import { isPassage } from './in-plan';
import { mistypedPaths } from './nearest';
import { indexOf, namesakesOf, resolveCitation } from './resolve';
import { SOURCE_ENDING } from '../../../base/extensions';

/** The uses that say a file in some folder exists now. They show which tree the plan is about. */
const witnesses = perContext((context): FileUse[] => {
  const { all, usesOf } = fileHistory(context);
  const byPath = new Map(all.map((use) => [use.citation.path, use]));
  return [...byPath.values()].filter(
    ({ citation: { path, folder, form }, resolution }) =>
      !folder &&
      (resolution.status === 'missing'
        ? (form !== 'listing' || hasHome(context, path)) &&
          path.includes('/') &&
          !usesOf(path).some(({ intent }) => intent === 'create')
        : resolution.status !== 'unknown'),
  );
});

const isMissing = ({ resolution }: FileUse): boolean => resolution.status === 'missing';

const slips = perWholePlan(() => new Map<string, boolean>());

/** A missing path is a real one, mistyped. */
export function isSlip(context: PlanContext, path: string): boolean {
  const { workspace } = context;
  const answer = slips(context).get(path) ?? (workspace !== undefined && mistypedPaths(workspace, path).length > 0);
  slips(context).set(path, answer);
  return answer;
}

/** Every repository has a README.md and a package.json, so a bare name shows little. */
const isFoothold = (context: PlanContext, { citation: { path }, resolution }: FileUse): boolean =>
  resolution.status === 'missing'
    ? hasHome(context, path) || isSlip(context, path)
    : path.includes('/') || (resolution.status === 'found' && resolution.direct && SOURCE_FILE.test(path));

/** Other files with a bare name, such as state.json, are often made at run time or lie in a user's project. */
export const SOURCE_FILE = new RegExp(`${SOURCE_ENDING}$`);

/**
 * Some cited file is here, would lie in a folder that is here, or is mistyped. No number of missing files outweighs
 * that, or a plan with more mistakes would get fewer findings.
 */
export const hasFoothold: (context: PlanContext) => boolean = perContext((context) =>
  witnesses(context).some((use) => isFoothold(context, use)),
);

const MANY_STRAYS = 3;

/** Nothing that the plan cites is here, so it is about another checkout or a project yet to be written. */
export const isAboutOtherTree = (context: PlanContext): boolean =>
  witnesses(context).filter(isMissing).length >= MANY_STRAYS && !hasFoothold(context);

/** The folder that would hold the path exists. */
export function hasHome(context: PlanContext, path: string): boolean {
  const { status } = resolveCitation(context, { path: folderOf(path) });
  return folderOf(path) === '' || status === 'found' || status === 'ambiguous';
}

const STAND_IN =
  /(?:^|\/)(?:foo|bar|baz|qux|x{1,4}|xyz|my[-_]?(?:file|module|component|app|feature)|some[-_]?file|file(?:name)?|N{3,}|YYYY)(?:[./-]|$)|(?:^|\/)(?:path\/to\/|\d*(?:x{2,}|n{3,}|yyyy[a-z]*)[_-])|_xx+_/i;
/** The place of a number that the file gets when it is made. */
const STAMP = /(?:^|\/)(?:TIMESTAMP|DATE(?:TIME)?|VERSION|NEXT|SEQ)[_-]+[a-z]/;
const USUAL_FOLDER = /^(?:src|lib|app|tests?|docs?|scripts|config|schemas?|packages|internal|pkg|cmd)$/;
const headOf = (path: string): string => path.replace(/^(?:\.\.?\/)+/, '').split('/', 1)[0] ?? '';

const USUAL_NAME =
  /^(?:index|main|mod|lib|app|cli|api|page|route|layout|server|client|config|setup|conftest|__\w+__|(?:type|util|helper|constant|model|error|handler|setting|schema)s?)\./i;

/** Each file that the plan misses is here once, in another folder. Another repository would hardly match so well. */
const hasOnlyWrongFolders = perContext((context) => {
  const paths = witnesses(context).flatMap((use) => (isMissing(use) ? use.citation.path : []));
  const isHere = (path: string): boolean =>
    SOURCE_FILE.test(path) &&
    USUAL_FOLDER.test(headOf(path)) &&
    !USUAL_NAME.test(baseName(path)) &&
    namesakesOf(context, baseName(path)).length === 1;
  return paths.length > 0 && paths.every(isHere) && !spansRepositories(context);
});

const NOT_SOURCE = /(?:^|\/)(?:node_modules|dist|build|out|target|coverage|vendor|tmp|temp|\.git|\.venv|\.next)\//;

/** An example, a dependency or build output: the plan does not claim that the repository holds it. */
export const isNoClaim = ({ citation: { path } }: FileUse): boolean =>
  NOT_SOURCE.test(path) || STAND_IN.test(path) || STAMP.test(path);

export const ELSEWHERE = 'a cited file seems to lie in another repository';

/** Whether a path seems to lie in another repository. */
export function liesElsewhere(context: PlanContext, { citation, resolution }: FileUse): boolean {
  const { path, holder } = citation;
  if (resolution.status === 'missing' && path.includes('/')) {
    if (isSlip(context, path)) return false;
    if (!hasFoothold(context)) return !hasOnlyWrongFolders(context);
  }
  if (isPassage(holder) && lineage(holder.section).some((section) => foreignSections(context).has(section)))
    return true;
  if (!context.method.isStrict && isPassage(holder) && speaksOfRepository(holder.item)) return true;
  if (startsWithProjectName(context, path)) return true;
  const head = headOf(path);
  if (head === baseName(path)) return resolution.status === 'missing' && isAboutOtherTree(context);
  if (context.workspace && indexOf(context.workspace)?.has(head.toLowerCase())) return false;
  if (citation.form === 'command' && USUAL_FOLDER.test(head)) return false;
  // In a method's plan, an unknown folder is another tree only if the plan also speaks of it by name.
  if (!context.method.isStrict || head.startsWith('.')) return true;
  return !USUAL_FOLDER.test(head) && wordsOf(context).has(head.toLowerCase());
}

const SEVERAL_REPOSITORIES = new RegExp(
  [
    String.raw`\b(?:repos|(?:cross|multi|per)-repo)\b`,
    String.raw`\b(?:other|another|separate|sibling|each|upstream|downstream) (?:\w+ )?repo(?:sitory|sitories)?\b`,
    '\\b\\w{1,30}-\\w{1,30}`? repo\\b',
    String.raw`\b(?:test|sample|demo|example|consumer) repo\b`,
    '\\b(?:other|another|separate|sibling) `?[\\w.-]{1,40}/[\\w.-]{1,60}`? (?:worktree|checkout|clone|repo)',
    String.raw`\b(?:git|gh repo) clone \S{1,200} \.\./\w`,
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
export function startsWithProjectName({ workspace }: PlanContext, path: string): boolean {
  const head = headOf(path);
  const rest = path.slice(head.length + 1);
  return (
    rest.includes('/') &&
    !USUAL_FOLDER.test(head) &&
    workspace?.stat(head) === 'missing' &&
    workspace.stat(rest) === 'file'
  );
}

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
    if (sections.size === 0) break;
    if (!citation.path.includes('/') || !isPassage(citation.holder)) continue;
    if (resolution.status !== 'found' && !(resolution.status === 'missing' && isSlip(context, citation.path))) continue;
    for (const section of lineage(citation.holder.section)) sections.delete(section);
  }
  return sections;
});
