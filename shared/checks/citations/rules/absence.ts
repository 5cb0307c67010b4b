import { distance } from 'fastest-levenshtein';
import type { PassedOver, PlanContext, Problem, Severity } from '../../../core/types';
import { fileHistory, type FileUse } from '../facts/history';
import { nearestPaths } from '../facts/nearest';
import { isCreatedByOtherPlan } from '../facts/neighbours';
import { isInNewFolder } from '../facts/path-facts';
import { namesakesOf } from '../facts/resolve';
import {
  ELSEWHERE,
  hasHome,
  isNoClaim,
  isSlip,
  liesElsewhere,
  SOURCE_FILE,
  spansRepositories,
} from '../facts/territory';
import { perContext } from '../../../core/per-context';
import { perInline } from '../../../document/inline';
import { baseName } from '../../../base/paths';
import { textAt } from '../../../base/spans';
import { isTestPath, SEVERAL_REPOSITORIES } from './support';
import { inEnglish, NOT_ENGLISH } from '../../../language/english';

export type Weight = Pick<Problem, 'severity' | 'excuse'> | Pick<PassedOver, 'passedOver'>;

/** How much it matters that a cited path is missing: that depends on how firmly the plan says it is there. */
export function weightOfAbsence(context: PlanContext, use: FileUse): Weight | undefined {
  const { path, form, lines, hedged, present } = use.citation;
  if ((path.includes(' ') && form !== 'link') || isImportSpecifier(context, use) || isNoClaim(use)) return undefined;
  const isCitedAsFact = lines !== undefined || use.evidence;
  const isListedAsChanged = use.intent === 'modify' && present;
  const mayBeNew = (): boolean =>
    isInNewFolder(context, path) ||
    newInListings(context).has(baseName(path)) ||
    (!isListedAsChanged && namesInListings(context).has(baseName(path)));
  if (!isCitedAsFact && (hedged || mayBeNew())) return undefined;
  const severity = !context.method.isStrict ? inGenericPlan(context, use) : inMethodPlan(context, use);
  if (!severity) return undefined;
  if (!isCitedAsFact && !isListedAsChanged && form !== 'link' && !inEnglish(context))
    return { passedOver: NOT_ENGLISH };
  if (liesElsewhere(context, use)) return { passedOver: ELSEWHERE };
  return { severity, excuse: !context.method.isStrict && form !== 'link' ? excuseFor(context, path) : undefined };
}

function excuseFor(context: PlanContext, path: string): string | undefined {
  if (spansRepositories(context) && !isSlip(context, path)) return SEVERAL_REPOSITORIES;
  return isCreatedByOtherPlan(context, path) ? 'an earlier plan creates a cited file' : undefined;
}

/** TypeScript imports "./cart.js" where the file is cart.ts. */
function isImportSpecifier({ plan }: PlanContext, { citation }: FileUse): boolean {
  return /^\.\.?\/.*\.[cm]?js$/.test(textAt(plan, citation.pathSpan)) && citation.form === 'code';
}

function inMethodPlan(context: PlanContext, { citation, intent, evidence, stage }: FileUse): Severity | undefined {
  const { path, folder, lines, form, present } = citation;
  if (lines || form === 'link') return 'warning';
  // The entries of a test-first block name files that do not exist yet as a matter of course.
  const isAction = stage?.part === 'work' && context.dialect !== 'tddab';
  if (folder) return isAction && (intent === 'delete' || intent === 'move') ? 'warning' : evidence ? 'info' : undefined;
  const isVague = !path.includes('/') && !SOURCE_FILE.test(path);
  if (evidence || intent !== 'mention') return isVague && !isAction ? 'info' : 'warning';
  if (isVague || (isTestPath(path) && !isAction && !present)) return undefined;
  if (isAction || form === 'command' || present || isMisspelt(context, path)) return 'warning';
  return path.includes('/') ? 'info' : undefined;
}

function inGenericPlan(context: PlanContext, use: FileUse): Severity | undefined {
  const { citation, intent } = use;
  const { path, folder, lines, form, certain, present } = citation;
  if (form !== 'link' && (folder || (!path.includes('/') && !SOURCE_FILE.test(path)))) return undefined;
  // What the plan removes may be gone because the work is done, and then nothing is lost.
  if (isRemoved(context, use)) return intent === 'mention' && form !== 'link' ? undefined : 'info';
  if (form === 'link') return 'warning';
  if (!path.includes('/')) return lines || (intent === 'modify' && certain) ? 'info' : undefined;
  const isAtHome = SOURCE_FILE.test(path) && hasHome(context, path);
  const isClaim =
    lines !== undefined || (intent === 'modify' && certain) || (present && isAtHome) || isMisspelt(context, path);
  if (isClaim) return omitsSourceFolder(context, path) ? 'info' : 'warning';
  // "Add the model in x" is as often about a new file.
  return isAtHome && intent === 'mention' && !isTestPath(path) && !spansRepositories(context) ? 'info' : undefined;
}

const speaksOfDeleting = perInline(({ prose }) => /\bdelete\b/i.test(prose));

/** "Keep x, or delete it" says so without a verb next to the path. */
function isRemoved(context: PlanContext, { citation: { path, holder, form }, intent }: FileUse): boolean {
  if (form === 'link' && intent === 'mention' && 'inline' in holder && speaksOfDeleting(holder.inline)) return true;
  const uses = fileHistory(context).usesOf(path);
  return uses.some(({ intent }) => intent === 'delete' || intent === 'move');
}

/** "cart/total.ts" is a usual way to say packages/cart/src/total.ts. */
function omitsSourceFolder(context: PlanContext, path: string): boolean {
  const slash = path.indexOf('/');
  const whole = `${path.slice(0, slash)}/src${path.slice(slash)}`;
  return context.workspace?.stat(whole) === 'missing' && namesakesOf(context, whole).length > 0;
}

/** A file that the plan never cites has almost this name. Numbered files and files of another type are siblings. */
function isMisspelt(context: PlanContext, path: string): boolean {
  const { workspace } = context;
  const pattern = (name: string): string => name.replace(/^[^.]*/, (stem) => stem.replace(/\D/g, ''));
  const name = baseName(path);
  if (!workspace || name === path) return false;
  if (!hasHome(context, path) && isSlip(context, path)) return true;
  if (name.indexOf('.') < MIN_STEM) return false;
  return nearestPaths(workspace, path).some(
    (real) =>
      baseName(real) !== name &&
      pattern(baseName(real)) === pattern(name) &&
      distance(baseName(real), name) <= 2 &&
      fileHistory(context).usesOf(real).length === 0,
  );
}

/** Short names are all alike. */
const MIN_STEM = 5;

const listings = perContext(({ plan }) =>
  plan.code
    .filter(({ language }) => !/^(?:sh|bash|zsh|shell|console)$/.test(language))
    .map(({ body }) => textAt(plan, body))
    .join('\n'),
);

/** A tree or listing often shows what the plan will build. */
const namesInListings = perContext((context) => new Set(listings(context).split(/[^\w.-]+/)));

const MARKED_NEW = /(?<![\w.-])([\w.-]{1,80}) {1,60}(?:[#(←[—-]|\/\/|<-)-? ?new\b/gi;
const newInListings = perContext(
  (context) => new Set([...listings(context).matchAll(MARKED_NEW)].map(([, name]) => name)),
);
