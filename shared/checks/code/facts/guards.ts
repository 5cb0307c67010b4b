import { baseName, folderOf } from '../../../base/paths';
import { textAt, within } from '../../../base/spans';
import { isGenerated } from '../../../code/symbols/files';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';

import type { Span } from '../../../document/model';
import { pathFacts } from '../../citations/facts/path-facts';
import { type CodeBlock, codeBlocksOf } from './blocks';
import { namesInProse, plannedNames, wordsIn } from './planned';
import { isInSiblings, RESHAPES } from './siblings';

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
export function weightOfMissing(
  context: PlanContext,
  name: string,
  path: string): 'warning' | 'info' | undefined {
  if (plannedNames(context).has(name)) return undefined;
  if (namesInProse(context).has(name))
    return namesFile(context, path) || besideAddition(context).has(name) || isInSiblings(context, baseName(path))
      ? undefined
      : 'info';
  // A plain word stands in any document.
  if (isInSiblings(context, name) && (/.[A-Z_]/.test(name) || isInSiblings(context, baseName(path)))) return undefined;
  return changesUnseen(context, path) ? 'info' : 'warning';
}

const besideReshaping = perContext(({ plan }) => new Set(plan.passages.flatMap(({ inline }) => (RESHAPES.test(inline.text) ? wordsIn(inline.text) : []))));

/** The prose speaks of what this function or type takes or gives. */
export const isSaidReshaped = (context: PlanContext, name: string): boolean => besideReshaping(context).has(name);

const filesChangedBy = perContext(
  (context) => new Set(pathFacts(context).flatMap(({ path, intent }) => (intent === 'mention' ? [] : path))),
);

export const changesFile = (context: PlanContext, path: string): boolean => filesChangedBy(context).has(path);

const filesShownBy = perContext((context) => new Set(codeBlocksOf(context).map(({ file }) => file)));

/** The plan changes the file and shows no code for it, so a test may be all that spells out what is added. */
const changesUnseen = (context: PlanContext, path: string): boolean => changesFile(context, path) && !filesShownBy(context).has(path);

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

export const stemOf = (path: string): string =>
  path.replace(/\.[a-z]{1,4}$/, '').replace(/\/(?:index|__init__|mod)$/, '');

const plannedStems = perContext((context) => {
  const { plan } = context;
  const stems = new Set<string>();
  const blocks = plan.code.flatMap((code) =>
    textAt(plan, code.body)
      .split('\n')
      .filter((line) => !/\b(?:import|from|require|mock)\b\W/.test(line) || /^\s*(?:#|\/\/)/.test(line)),
  );
  const words = [
    ...plan.passages.map(({ inline }) => inline.text),
    ...blocks,
    plan.frontMatter ? textAt(plan, plan.frontMatter) : '',
  ].flatMap((text) => text.match(/[\w./@-]+/g) ?? []);
  for (const word of words) {
    const path = word.replace(/\.+$/, '');
    if (/\.[a-z]{1,4}$/.test(path)) stems.add(baseName(stemOf(path)));
    if (path.includes('/') && !/^(?:[@~]|\.\.?)\/[^.]*$/.test(path))
      for (const part of path.split('/')) stems.add(part);
  }
  return stems;
});

/** The plan, or a document beside it, names a file or a folder that would be this module. */
export function mayBeMade(context: PlanContext, stem: string, extensions: readonly string[]): boolean {
  const name = baseName(stemOf(stem));
  const forms = [
    ...extensions.map((extension) => `${name}.${extension}`),
    `${baseName(folderOf(stemOf(stem)))}/${name}`,
    `${baseName(folderOf(stem))}.${name}`,
  ];
  return (
    plannedStems(context).has(name) ||
    (/.[A-Z]/.test(name) && namesInProse(context).has(name)) ||
    forms.some((form) => isInSiblings(context, form))
  );
}

const NOT_TO_BE_WRITTEN =
  /\b(?:before|old|current(?:ly)?|existing|wrong|bad|incorrect|broken|avoid|don't|do not|instead of|remove|delete|pseudo-?code|conceptual|hypothetical|illustrative)\b[^.]{0,40}$/i;

/** The words just above a block. */
export const leadOf = ({ plan }: PlanContext, { lead }: CodeBlock): string =>
  within(plan.passages, lead).at(-1)?.inline.prose ?? '';

const ASIDE = String.raw`(?: ?\([^()]{0,80}\))?:?$`;
const QUOTES = new RegExp(
  [
    String.raw`^(?:before|old|from|current|currently|existing)(?: (?:code|state|implementation|signature|version))?${ASIDE}`,
    String.raw`(?:^|[,.;:—] |\b(?:then|and) )(?:replace|find|locate|change|remove|delete)(?: (?:this|these|the (?:following|existing|current)))?(?: (?:lines?|block|code))?${ASIDE}`,
    String.raw`\b(?:currently (?:reads|is|has|looks like)|current code(?: is)?)${ASIDE}`,
    String.raw`\b(?:change|convert|update)\b[^.]{0,80} from:$`,
  ].join('|'),
  'i',
);

/** The words above the block give it as today's code. */
export const isQuoted = (context: PlanContext, block: CodeBlock): boolean =>
  QUOTES.test(leadOf(context, block).slice(-200));

const MEANT_TO_FAIL =
  /@ts-(?:expect-error|ignore)|type: ignore|raises\((?:\(|\w+Error|Exception)|assertRaises|compile_fail|❌/;
const LOOK_BACK = 200;

/** The place shows what is wrong or gone, or is expected to fail. */
export function isCounterExample(context: PlanContext, block: CodeBlock, span: Span): boolean {
  const before = context.plan.text.slice(Math.max(block.code.start, span.start - LOOK_BACK), span.end + 80);
  return (
    MEANT_TO_FAIL.test(before) ||
    isQuoted(context, block) ||
    /(?:#|\/\/) ?(?:before|old|wrong|bad)\b/i.test(before.slice(0, LOOK_BACK)) ||
    (leadOf(context, block).length < 40 && NOT_TO_BE_WRITTEN.test(leadOf(context, block)))
  );
}
