import { baseName } from '../../../base/paths';
import type { Found } from '../../../code/symbols';
import { isGenerated } from '../../../code/symbols/files';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';

import { pathFacts } from '../../citations/facts/path-facts';
import { type CodeBlock, codeBlocksOf } from './blocks';
import { namesInProse, plannedNames, wordsIn, wordsOfRun } from './planned';
import { isQuoted } from './shown-as';
import { isDeclaredBySibling, isInSiblings, RESHAPES } from './siblings';

/** The plan, or another document of the same work, may be adding this name. */
export const mayBeAdded = (context: PlanContext, name: string): boolean =>
  plannedNames(context).has(name) || namesInProse(context).has(name) || isInSiblings(context, name);

const ADDS =
  /\b(?:add|creat|new|introduc|defin|implement|extract|expos|export|declar|gain|renam|mov|extend|writ|grow)\w*|→|\+/i;

const besideAddition = perContext(
  ({ plan }) =>
    new Set(
      plan.passages.flatMap(({ inline, item, row, section }) => {
        const around = [
          inline,
          item?.parent?.lead?.inline,
          section.heading?.inline,
          ...(row?.cells.map((cell) => cell.inline) ?? []),
        ];
        return around.some((each) => each && ADDS.test(each.prose)) ? wordsIn(inline.text) : [];
      }),
    ),
);

/**
 * How sure it is that a name which `path` lacks is a mistake. Undefined where the plan seems to add it. A doubt where
 * the plan changes that file without showing how, or speaks of the name without a word of the file.
 */
export function weightOfMissing(context: PlanContext, name: string, path: string): 'warning' | 'info' | undefined {
  if (plannedNames(context).has(name)) return undefined;
  if (namesInProse(context).has(name))
    return namesFile(context, path) || besideAddition(context).has(name) || isInSiblings(context, baseName(path))
      ? undefined
      : 'info';
  // A plain word stands in any document.
  if (isInSiblings(context, name) && (/.[A-Z_]/.test(name) || isInSiblings(context, baseName(path)))) return undefined;
  if (isDeclaredBySibling(context, name, path)) return undefined;
  return changesUnseen(context, path) ? 'info' : 'warning';
}

const besideReshaping = perContext(
  ({ plan }) => new Set(plan.passages.flatMap(({ inline }) => (RESHAPES.test(inline.text) ? wordsOfRun(inline) : []))),
);

/** The prose speaks of what this function or type takes or gives. */
export const isSaidReshaped = (context: PlanContext, name: string): boolean => besideReshaping(context).has(name);

const CONSTRUCTOR = /\b(?:constructor|__init__)\b/;

/** The plan gives this function, or this class's constructor, a signature of its own. */
export function isRedeclared(context: PlanContext, { declaration, file }: Found): boolean {
  if (declaration.kind !== 'type') return plannedNames(context).has(declaration.name.text);
  const isOfFile = ({ file: own, taskPaths }: CodeBlock): boolean =>
    own === undefined
      ? taskPaths.some(({ path, intent }) => path === file.path && intent === 'modify')
      : own === file.path;
  return codeBlocksOf(context).some(
    (block) =>
      isOfFile(block) &&
      !isQuoted(context, block) &&
      CONSTRUCTOR.test(context.plan.text.slice(block.lead.start, block.code.end)),
  );
}

const filesChangedBy = perContext(
  (context) => new Set(pathFacts(context).flatMap(({ path, intent }) => (intent === 'mention' ? [] : path))),
);

export const changesFile = (context: PlanContext, path: string): boolean => filesChangedBy(context).has(path);

const filesShownBy = perContext((context) => new Set(codeBlocksOf(context).map(({ file }) => file)));

/** The plan changes the file and shows no code for it, so a test may be all that spells out what is added. */
export const changesUnseen = (context: PlanContext, path: string): boolean =>
  changesFile(context, path) && !filesShownBy(context).has(path);

const filesNamedBy = perContext(
  (context) =>
    new Set([
      ...pathFacts(context).flatMap(({ path, candidates }) => [path, ...candidates]),
      ...codeBlocksOf(context).flatMap(({ file }) => file ?? []),
    ]),
);

export const namesFile = (context: PlanContext, path: string): boolean => filesNamedBy(context).has(path);

const namesSchema = perContext(({ plan }) => /\.(?:proto|prisma|graphql)\b|openapi|swagger|\bsqlc\b/i.test(plan.text));

/** A tool writes this file, from a source that the plan may change. */
export function isRegenerated(context: PlanContext, path: string): boolean {
  const isMade =
    isGenerated(path) ||
    /\bgenerated\b.{0,80}\bdo not edit\b|@generated/i.test(context.workspace?.read(path)?.slice(0, 500) ?? '');
  return isMade && (namesSchema(context) || !/[._]pb2?[._]/.test(path));
}
