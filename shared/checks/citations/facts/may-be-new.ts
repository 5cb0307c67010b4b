/** Signs in a plan's form that a missing file is one that it will write, though it does not say so. */

import { baseName } from '../../../base/paths';
import { textAt } from '../../../base/spans';
import { perContext, perKey } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { fileHistory, surelyCreates, type FileUse } from './history';
import { isTestPath } from './path-token';
import { hasHome, SOURCE_FILE } from './territory';

const namesInCode = perContext(({ plan }) => {
  const blocks = plan.code.filter(({ language }) => !/^(?:sh|bash|zsh|shell|console)$/.test(language));
  return new Set(blocks.flatMap(({ body }) => textAt(plan, body).split(/[^\w.-]+/)));
});

const isListed = perKey((context, path) =>
  fileHistory(context)
    .usesOf(path)
    .some(({ citation }) => citation.form === 'listing'),
);

/** A tree, a list of files or a block of code shows it. */
export const isShown = (context: PlanContext, path: string): boolean =>
  isListed(context, path) || namesInCode(context).has(baseName(path));

/** Plans name the tests that they will write without saying that these are new. */
export const isPlainSource = (path: string): boolean =>
  path.includes('/') && SOURCE_FILE.test(path) && !isTestPath(path);

const MAX_UNEXPLAINED = 2;

/** A plan with more missing source files than this does not say which of its files are new. */
const marksNewFiles = perContext((context) => {
  const { open, usesOf } = fileHistory(context);
  const missing = open.filter(({ resolution, citation }) => resolution.status === 'missing' && !citation.hedged);
  const paths = [...new Set(missing.map(({ citation }) => citation.path))].filter(isPlainSource);
  return paths.filter((path) => !usesOf(path).some(({ intent }) => intent === 'create')).length <= MAX_UNEXPLAINED;
});

/** The text of a task in tags is often indented, and then read as code. Front matter may list it as an artifact. */
const isSaidCreated = ({ plan }: PlanContext, path: string): boolean =>
  plan.text.includes(`- path: "${path}"`) ||
  (plan.text.match(/\b[Cc]reate\b.*/g)?.some((line) => line.includes(baseName(path))) ?? false);

/** A listed source file in a folder that exists, which the plan would have marked as new if it were. */
export function standsOut(context: PlanContext, { citation: { path, form, holder } }: FileUse): boolean {
  const { own } = fileHistory(context);
  if (form !== 'listing' || !isPlainSource(path) || !hasHome(context, path) || !marksNewFiles(context)) return false;
  if (!('body' in holder) && isSaidCreated(context, path)) return false;
  // A tree must mark its own new rows. Front matter has the plan below it for that.
  return own.some((use) => surelyCreates(use) && (use.citation.holder === holder || !('body' in holder)));
}

/** The plan adds something to a source file that is not there, though it says of its other new files that they are new. */
export function isOnlyAddedTo(context: PlanContext, { citation: { path }, intent }: FileUse): boolean {
  const isSource = intent === 'modify' && isPlainSource(path) && hasHome(context, path);
  return isSource && marksNewFiles(context) && fileHistory(context).own.some(surelyCreates);
}
