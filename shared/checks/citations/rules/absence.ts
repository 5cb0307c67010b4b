import { textAt } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import type { PassedOver, PlanContext, Problem, Severity } from '../../../core/types';
import { lineage } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import { inEnglish, NOT_ENGLISH } from '../../../language/english';
import { fileHistory, type FileUse } from '../facts/history';
import { isPassage } from '../facts/in-plan';
import { isCommittedGeneric } from '../facts/drift';
import { isOnlyAddedTo, isPlainSource, isShown, standsOut } from '../facts/may-be-new';
import { namesIn } from '../facts/names';
import { isShortened, nearMissOf, type NearMiss } from '../facts/near-miss';
import { isCreatedByOtherPlan, isNamedByOtherPlan } from '../facts/neighbours';
import { isInNewFolder, mayFollowItsWork, WORK_CAME_FIRST } from '../facts/path-facts';
import { isTestPath } from '../facts/path-token';
import { resolveCitation } from '../facts/resolve';
import {
  ELSEWHERE,
  hasHome,
  isNoClaim,
  isSlip,
  liesElsewhere,
  SOURCE_FILE,
  spansRepositories,
} from '../facts/territory';
import { isAmongFoundFiles, isMissingAlone, isOfThisRepository } from '../facts/which-repository';
import { SEVERAL_REPOSITORIES } from './support';

export type Weight = Pick<Problem, 'severity' | 'excuse'> | Pick<PassedOver, 'passedOver'>;

/**
 * How much it matters that a cited path is missing: that depends on how firmly the plan says it is there, and on
 * whether the repository has nearly that path.
 */
export function weightOfAbsence(context: PlanContext, use: FileUse): Weight | undefined {
  const { path, form, lines, hedged, present } = use.citation;
  if ((path.includes(' ') && form !== 'link') || isImportSpecifier(context, use) || isNoClaim(use)) return undefined;
  const isCitedAsFact = lines !== undefined || use.evidence;
  const isListedAsChanged = use.intent === 'modify' && present;
  if (!isCitedAsFact && isInNewFolder(context, path)) return undefined;
  const near = nearMissOf(context, path);
  const isGuess = !isCitedAsFact && (hedged || (!isListedAsChanged && isShown(context, path)));
  const severity = (isGuess ? asGuess : context.method.isStrict ? inMethodPlan : inGenericPlan)(context, use, near);
  if (!severity) return undefined;
  const restsOnWords = !isCitedAsFact && !isListedAsChanged && !near && form !== 'link' && form !== 'command';
  if (restsOnWords && !inEnglish(context)) return { passedOver: NOT_ENGLISH };
  if (!(near && isAmongFoundFiles(context, use)) && liesElsewhere(context, use))
    return isGuess ? undefined : { passedOver: ELSEWHERE };
  return context.method.isStrict || form === 'link' ? { severity } : excused(context, use, severity);
}

/** An ordinary plan may lean on another repository, or on another plan. */
function excused(context: PlanContext, use: FileUse, severity: Severity): Weight | undefined {
  const { path } = use.citation;
  if (isCreatedByOtherPlan(context, path))
    return severity === 'info' ? undefined : { passedOver: 'another plan creates a cited file' };
  if (spansRepositories(context) && !isSlip(context, path) && !isOfThisRepository(context, use))
    return nearMissOf(context, path) || (severity !== 'info' && isMissingAlone(context, use))
      ? { severity, excuse: SEVERAL_REPOSITORIES }
      : { passedOver: ELSEWHERE };
  if (severity === 'info' && use.intent === 'delete' && isCommittedGeneric(context))
    return { passedOver: 'a file that the plan deletes is gone, perhaps by its own work' };
  if (mayFollowItsWork(context) && !nearMissOf(context, path)) return { passedOver: WORK_CAME_FIRST };
  if (severity === 'info' && use.intent === 'mention' && isNamedByOtherPlan(context, path)) return undefined;
  return { severity };
}

/** An option, or a row of a tree, is worth a word if the right path is at hand or it is listed as if it were there. */
function asGuess(context: PlanContext, use: FileUse, near: NearMiss | undefined): Severity | undefined {
  const { path, form, hedged, present } = use.citation;
  if (hedged && form === 'command') return undefined;
  const isDoubted = near
    ? form !== 'listing' || !isTestPath(path) || near.fault !== 'folder'
    : hedged
      ? use.intent === 'modify' && present && hasHome(context, path)
      : standsOut(context, use);
  return isDoubted ? 'info' : undefined;
}

const importsWithEndings = perContext(({ plan }) => /\bfrom ['"]\.[\w./-]{1,200}\.[cm]?js['"]/.test(plan.text));

/** TypeScript imports "./cart.js" where the file is cart.ts, and a plan with such imports may call the module so. */
function isImportSpecifier(context: PlanContext, { citation, intent, evidence }: FileUse): boolean {
  const { path, pathSpan, form, lines } = citation;
  if (form !== 'code' || !/\.[cm]?js$/.test(path)) return false;
  if (/^\.\.?\//.test(textAt(context.plan, pathSpan))) return true;
  return (
    intent === 'mention' &&
    !evidence &&
    !lines &&
    importsWithEndings(context) &&
    ['ts', 'tsx'].some((ending) => resolveCitation(context, { path: path.replace(/js$/, ending) }).status === 'found')
  );
}

function inMethodPlan(
  context: PlanContext,
  { citation, intent, evidence, stage }: FileUse,
  near: NearMiss | undefined,
): Severity | undefined {
  const { path, folder, lines, form, present } = citation;
  if (lines || form === 'link') return 'warning';
  // The entries of a test-first block name files that do not exist yet as a matter of course.
  const isAction = stage?.part === 'work' && context.dialect !== 'tddab';
  if (folder) return isAction && (intent === 'delete' || intent === 'move') ? 'warning' : evidence ? 'info' : undefined;
  const isVague = !path.includes('/') && !SOURCE_FILE.test(path);
  if (evidence || intent !== 'mention') return isVague && !isAction ? 'info' : 'warning';
  if (isVague || (isTestPath(path) && !isAction && !present)) return undefined;
  if (isAction || form === 'command' || present || near?.fault === 'spelling') return 'warning';
  return path.includes('/') ? 'info' : undefined;
}

function inGenericPlan(context: PlanContext, use: FileUse, near: NearMiss | undefined): Severity | undefined {
  const { citation, intent } = use;
  const { path, folder, lines, form, certain, present } = citation;
  const isOnlyRun = form === 'command' && present && !folder && isOnlyInCommands(context, path);
  if (isOnlyRun && !near && !(path.includes('/') && hasHome(context, path)))
    // Tests in a folder that is not there yet come with the work.
    return path.endsWith('.txt') ? 'warning' : isTestPath(path) && path.includes('/') ? undefined : 'info';
  if (form !== 'link' && (folder || (!path.includes('/') && !SOURCE_FILE.test(path)))) return undefined;
  // What the plan removes may be gone because the work is done, and then nothing is lost.
  if (isRemoved(context, use)) return intent === 'mention' && form !== 'link' ? undefined : 'info';
  if (form === 'link') return 'warning';
  if (!path.includes('/')) return lines || (intent === 'modify' && certain) ? 'info' : undefined;
  const isAtHome = SOURCE_FILE.test(path) && hasHome(context, path);
  const isRun = form === 'command' && isRelied(context, path, near);
  const isClaim =
    lines !== undefined || (intent === 'modify' && certain) || (present && form !== 'command' && isAtHome) || isRun;
  if (isClaim) return isShortened(context, path) ? 'info' : 'warning';
  if (near)
    return near.fault === 'spelling' || holdsNameBeside(context, use, near) || isMisplaced(context, use, near)
      ? 'warning'
      : 'info';
  return isOnlyAddedTo(context, use) && !isNamedByOtherPlan(context, path) ? 'info' : undefined;
}

const MOVES =
  /\b(?:mov(?:e|ing)|relocat|extract|split|migrat|restructur|reorgani[sz]|port(?:ing)?\b|target|propos|new\b)/i;

/** The repository's one source file of that name is in another folder, and nothing around speaks of a new place. */
function isMisplaced(context: PlanContext, { citation: { path, holder } }: FileUse, { fault }: NearMiss): boolean {
  if (fault !== 'folder' || !isPlainSource(path) || !isPassage(holder) || isShortened(context, path)) return false;
  const around = [holder, holder.item?.parent?.lead, ...lineage(holder.section).map(({ heading }) => heading)];
  return !around.some((each) => each && MOVES.test(each.inline.prose));
}

/** A command needs the file, and either the right one is at hand or nothing else in the plan could bring it about. */
function isRelied(context: PlanContext, path: string, near: NearMiss | undefined): boolean {
  const uses = fileHistory(context).usesOf(path);
  if (uses.some(({ citation }) => citation.hedged && (!near || citation.form !== 'command'))) return false;
  return near !== undefined || (hasHome(context, path) && isOnlyInCommands(context, path));
}

const isOnlyInCommands = (context: PlanContext, path: string): boolean =>
  fileHistory(context)
    .usesOf(path)
    .every(({ citation }) => citation.form === 'command' && !citation.hedged);

/** The same sentence or item quotes a name that the real file has, so it is that file which is meant. */
function holdsNameBeside(context: PlanContext, { citation: { holder, path } }: FileUse, { real }: NearMiss): boolean {
  const quoted = 'inline' in holder && !isShortened(context, path) ? holder.inline.code : [];
  return quoted.some(
    ({ text }) =>
      /^[A-Za-z][a-z\d]+[A-Z_]\w+(?:\(\))?$/.test(text) && namesIn(context, real)?.has(text.replace('()', '')),
  );
}

const speaksOfDeleting = perInline(({ prose }) => /\bdelete\b/i.test(prose));

/** "Keep x, or delete it" says so without a verb next to the path. */
function isRemoved(context: PlanContext, { citation: { path, holder, form }, intent }: FileUse): boolean {
  if (form === 'link' && intent === 'mention' && 'inline' in holder && speaksOfDeleting(holder.inline)) return true;
  const uses = fileHistory(context).usesOf(path);
  return uses.some(({ intent }) => intent === 'delete' || intent === 'move');
}
