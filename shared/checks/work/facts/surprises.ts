/** For each changed file that the plan does not say it changes: why that is no surprise, if it is none. */

import type { PlanContext } from '../../../core/types';
import type { Change } from '../../../core/work';
import { difference } from '../../../base/edits';
import { globMatcher } from '../../../base/globs';
import { groupBy } from '../../../base/group';
import { baseName, folderOf, isMarkdownPath, joinPath } from '../../../base/paths';
import { perContext } from '../../../core/per-context';
import { textRuns } from '../../../document/text-runs';
import { fileHistory, type FileUse } from '../../citations/facts/history';
import { filesOf } from '../../citations/facts/stages';
import { isGenerated, isProse, isTest, manifestOf, stemOf } from './kinds';
import { changedLines } from './lines';
import { changesAt, isBan, isFolder, plannedFiles } from './planned';

export interface Unplanned {
  readonly change: Change;
  /** `expected` needs no finding, and `likely` only advice. */
  readonly verdict: 'expected' | 'likely' | 'surprise';
  /** A clause for the user; empty for a plain surprise. */
  readonly reason: string;
  /** Where the plan says that the file stays as it is. */
  readonly ban?: FileUse;
}

/** While a record is written, its lock and its temporary copy lie beside it. */
const RECORD =
  /\.(?:progress|pins|comments)\.json(?:\.[\w.-]+)?$|^\.(?:cvm|planwarden|specify|planning|beads)\/|^openspec\/|(?:^|\/)(?:exec-?)?plans\/.*\.md$/;
const FEATURE_FILE = /^(?:plan|design|proposal|tasks|spec|requirements|index)\.md$/i;

/** The plan's parts, the files stored beside plans, other plans, and the papers in the folder of its feature. */
export function isRecord(context: PlanContext, path: string): boolean {
  const folder = folderOf(context.path);
  if (RECORD.test(path) || path.startsWith(`${context.path}.`) || filesOf(context).some((file) => file.path === path))
    return true;
  if (folder && FEATURE_FILE.test(baseName(context.path)) && path.startsWith(`${folder}/`))
    return /\.(?:md|ya?ml|json)$/.test(path);
  return folder !== '' && folderOf(path) === folder && isMarkdownPath(path);
}

const STAND_IN = /<[\w -]+>|\{\w+\}|Y{4}[YMDHSmdhs_-]*(?=[_-])|\b[NX0]*[NX]{2,}(?=[_-])/g;
const MAX_PATTERNS = 200;

/** All that the plan and the papers beside it spell, code blocks included. */
const wordsOf = perContext((context) => {
  const papers = FEATURE_FILE.test(baseName(context.path))
    ? ['plan.md', 'design.md', 'proposal.md', 'tasks.md'].map((name) => joinPath(folderOf(context.path), name))
    : [];
  const text = [
    ...filesOf(context).map(({ plan }) => plan.text),
    ...papers.map((path) => context.workspace?.read(path) ?? ''),
  ]
    .join('\n')
    .replaceAll('\\', '/');
  const tokens = new Set(text.match(/[\w.@/-]+/g)?.map((token) => token.replace(/^\.?\/|\.+$/g, '')));
  const spans = filesOf(context).flatMap(({ plan }) =>
    textRuns(plan).flatMap(({ inline }) => inline.code.map((piece) => piece.text)),
  );
  const patterns = spans.filter(
    (span) => span.length < 200 && /^[\w.@<][^ ]*(?:, [^ ]+)*$/.test(span) && span.includes('/'),
  );
  const matcherOf = (globs: readonly string[]): ((path: string) => boolean) =>
    globs.length > 0 ? globMatcher(globs.slice(0, MAX_PATTERNS).flatMap((glob) => [glob, `**/${glob}`])) : () => false;
  const filled = patterns
    .filter((each) => !each.includes('*'))
    .map((each) => each.replaceAll(', ', ',').replace(STAND_IN, '*'));
  return {
    paths: groupBy([...tokens, ...spans], baseName),
    names: new Set(spans.flatMap((span) => span.match(/^[A-Za-z][\w-]*(?=$|[.(<])/)?.[0] ?? [])),
    isOutlined: matcherOf(
      filled.filter(
        (each) =>
          /[*{]/.test(each) && /\w{3}[^/]*(?:\/[^/]*)?$/.test(each.slice(each.search(/[*{]/)).replace(/\.\w+$/, '')),
      ),
    ),
    isGlobbed: matcherOf([...patterns, ...filled].filter((each) => each.includes('*'))),
  };
});

const surroundingsOf = perContext((context) => {
  const uses = fileHistory(context).all;
  const planned = plannedFiles(context);
  const paths = planned.map(({ path }) => path);
  const reshaped = planned.filter(({ change }) => change && change.action !== 'edit');
  const folders = uses
    .filter(isFolder)
    .map((use) => ({ use, path: use.resolution.status === 'found' ? use.resolution.path : use.citation.path }));
  const stemsOf = (path: string): string[] => [stemOf(path), stemOf(folderOf(path))];
  return {
    mentions: groupBy(
      uses.flatMap((use) => changesAt(context, use).map(({ change }) => ({ use, change }))),
      ({ change }) => change,
    ),
    folders: groupBy(folders, ({ path }) => path),
    plannedFolders: new Set(paths.map(folderOf)),
    plannedNames: new Set(paths.filter((path) => path.includes('/')).map((path) => baseName(path))),
    testedStems: new Set(uses.flatMap(({ citation: { path } }) => (isTest(path) ? stemOf(path) : []))),
    plannedStems: new Set(paths.flatMap(stemsOf)),
    reshapedStems: new Set(reshaped.flatMap(({ path }) => stemsOf(path))),
  };
});

function* foldersAbove(path: string): Iterable<string> {
  for (let folder = folderOf(path); folder; folder = folderOf(folder)) yield folder;
}

const IMPORT =
  /^(?:import\b|export .*\bfrom\b|from \S+ import\b|(?:pub(?:\(\w+\))? )?(?:use|mod) |#include|using |\} from |(?:\w+ )?"[\w./-]+"$)|\brequire\(/;
const AGENT_SETTINGS = /(?:^|\/)\.(?:claude\/settings(?:\.local)?|mcp|planwarden)\.json$/;
const INDEX_FILE = /^(?:index\.[cm]?[jt]s|(?:mod|lib)\.rs|__init__\.py|\.gitkeep)$/;
const wordStems = (text: string): string[] => (text.match(/[A-Za-z][\w-]*/g) ?? []).map((word) => stemOf(word));

function isSweep({ citation: { holder, path } }: FileUse): boolean {
  const text = 'inline' in holder ? holder.inline.text : '';
  const before = text.slice(0, Math.max(0, text.indexOf(`${path}/`))).slice(-160);
  return /^(?:modify|update|rename|replace|migrate)\b.*\b(?:all|every|throughout|across)\b/i.test(before);
}

function isSameButForLayout({ before = '', after = '' }: Change): boolean {
  const { start, end, text } = difference(before, after);
  return before.slice(start, end).replace(/[\s,]/g, '') === text.replace(/[\s,]/g, '');
}

function judge(context: PlanContext, change: Change): Omit<Unplanned, 'change'> {
  const { path, action } = change;
  const expected = (reason: string): Omit<Unplanned, 'change'> => ({ verdict: 'expected', reason });
  const likely = (reason: string): Omit<Unplanned, 'change'> => ({ verdict: 'likely', reason });
  const { mentions, folders, plannedFolders, plannedNames, plannedStems, reshapedStems } = surroundingsOf(context);
  const uses = mentions.get(change)?.map(({ use }) => use) ?? [];
  const ban = uses.find(isBan);
  if (ban) return { verdict: 'surprise', reason: 'the plan says that it stays as it is', ban };
  if (isGenerated(change)) return expected('it is generated');
  if (
    uses.length > 0 &&
    !isTest(path) &&
    uses.every(({ citation, evidence }) => citation.present || evidence) &&
    !context.method.isStrict
  )
    return likely('the plan names it only as something to read');
  const { paths, names, isOutlined, isGlobbed } = wordsOf(context);
  // Beside "timers/doc.go", a bare "doc.go" does not stand for every file of that name.
  const isNamesake =
    action === 'edit' &&
    folderOf(path) !== '' &&
    !plannedFolders.has(folderOf(path)) &&
    plannedNames.has(baseName(path));
  const isMeant = (token: string): boolean => token.includes('/') || !isNamesake;
  const isSpelt = (name: string): boolean =>
    paths
      .get(baseName(name))
      ?.some((token) => isMeant(token) && (`/${name}`.endsWith(`/${token}`) || token.endsWith(`/${name}`))) ?? false;
  if (
    uses.some(({ citation }) => isMeant(citation.path)) ||
    isSpelt(path) ||
    isOutlined(path) ||
    (change.from && isSpelt(change.from))
  )
    return expected('the plan names it');
  const above = [path, change.from ?? '']
    .flatMap((name) => [...foldersAbove(name)])
    .flatMap((folder) => folders.get(folder) ?? []);
  const isAsAWhole = ({ use: { intent, citation }, path: folder }: (typeof above)[number]): boolean =>
    intent !== 'mention' &&
    !citation.hedged &&
    citation.form !== 'command' &&
    (folder.includes('/') || action !== 'edit');
  if (above.some(isAsAWhole)) return expected('the plan changes its folder');

  const { added, removed } = changedLines(change);
  const lines = [...added, ...removed];
  if (isTest(path)) {
    const isBeside =
      [folderOf(path), folderOf(folderOf(path))].some((folder) => plannedFolders.has(folder) && folder !== '') ||
      plannedStems.has(stemOf(path));
    return isBeside ? expected('it tests planned code') : likely('it is a test');
  }
  if (/^CHANGELOG\b|^\.changeset\//i.test(path) || baseName(path) === 'CHANGELOG.md')
    return expected('it records the change');
  const isWiring = action !== 'delete' && lines.every(({ text }) => IMPORT.test(text));
  if (
    INDEX_FILE.test(baseName(path)) &&
    (isWiring || action === 'edit') &&
    (lines.length === 0
      ? plannedFolders.has(folderOf(path))
      : lines.some(({ text }) => IMPORT.test(text) && wordStems(text).some((stem) => reshapedStems.has(stem))))
  )
    return expected('it exports planned code');
  if (isGlobbed(path)) return likely('a pattern in the plan covers it');
  if (isProse(path)) return likely('it is a document');
  if (AGENT_SETTINGS.test(path)) return likely('it sets up an agent or Planwarden');
  if (action === 'edit' && change.after !== undefined && isSameButForLayout(change))
    return likely('only its layout or mode changed');
  if (
    action === 'edit' &&
    isWiring &&
    lines.some(({ text }) => wordStems(text).some((stem) => reshapedStems.has(stem)))
  )
    return likely('only its imports changed');
  if (/[a-z][A-Z_-]/.test(baseName(path)) && names.has(baseName(path).replace(/\..*/, '')))
    return likely('the plan has its name, though not as a file');
  if (
    above.some(
      ({ path: folder, use }) => folder === folderOf(path) && use.citation.form !== 'command' && folder.includes('/'),
    )
  )
    return likely('the plan names its folder');
  // "Rename it in all of `examples/`" leaves open which files those are.
  if (above.some(({ use }) => isSweep(use))) return likely('the plan changes files throughout its folder');
  if (action === 'create' && surroundingsOf(context).testedStems.has(stemOf(path)))
    return likely('the plan names its test');
  return { verdict: 'surprise', reason: '' };
}

export const unplannedFiles: (context: PlanContext) => readonly Unplanned[] = perContext((context) => {
  const changes = context.work?.changes ?? [];
  const planned = new Set(plannedFiles(context).map(({ change }) => change));
  const byName = groupBy(changes, ({ path }) => baseName(path));
  return changes
    .filter((change) => !planned.has(change))
    .map((change): Unplanned => {
      if (isRecord(context, change.path)) return { change, verdict: 'expected', reason: 'it belongs to the plans' };
      const manifest = manifestOf(change.path);
      // Whether the manifest was planned is told of the manifest.
      if (manifest && [...byName.keys()].some((name) => manifest.test(name)))
        return { change, verdict: 'expected', reason: 'it follows its manifest' };
      const verdict = judge(context, change);
      return {
        change,
        ...verdict,
        ...(manifest &&
          verdict.verdict === 'surprise' &&
          !verdict.ban && { verdict: 'likely', reason: 'it is a lock file' }),
      };
    });
});

/** Against a plan that speaks of no file, every change would be a surprise. */
export const namesItsFiles = (context: PlanContext): boolean =>
  plannedFiles(context).some(({ path }) => !isRecord(context, path)) ||
  unplannedFiles(context).some(({ reason, ban }) => ban !== undefined || reason.startsWith('the plan '));
