import type { PlanContext, Workspace } from '../../../../core/types';
import { projectChecks } from '../../../../checks/commands/facts';
import { packageManagerOf, readPackage } from '../../../../checks/commands/facts/manifests';
import { just } from '../../../../checks/commands/facts/tools/just';
import { make } from '../../../../checks/commands/facts/tools/make';
import { lineAt, lineSpan } from '../../../../document/lines';
import type { Span, TagName } from '../../../../document/model';
import { folderOf, isMarkdownPath, joinPath } from '../../../../base/paths';
import { around } from '../../../../base/spans';
import { TAG_HELP } from './tags';
import { wholePlan } from '../../../../core/whole-plan';

export interface Completion {
  readonly kind: 'tag' | 'step' | 'file' | 'folder' | 'script';
  readonly label: string;
  readonly detail?: string;
  /** In place of the label. Only tags have one, so it never holds the user's text. */
  readonly snippet?: string;
  /** What it replaces. */
  readonly span: Span;
}

/** How much of a very long line is looked at. */
const LOOK_BACK = 400;
const NEEDS_STEP = /\b(?:depends on|requires|needs|after|pre-?conditions?:?) (?:step|block) $/i;

/**
 * `trigger` is the character that opened the list by itself. Such a list takes the next Enter,
 * so it opens only where a choice is surely wanted.
 */
export function completionsAt(context: PlanContext, offset: number, trigger?: string): Completion[] {
  const { plan, workspace } = context;
  const line = lineSpan(plan, lineAt(plan, offset));
  const before = plan.text.slice(Math.max(line.start, offset - LOOK_BACK), offset);
  const back = (typed: string): Span => ({ start: offset - typed.length, end: offset });
  if (around(plan.code, offset)?.fenced) return [];

  const tag = /^\s*(<\/?[a-z]*)$/i.exec(before)?.[1];
  if (tag)
    return tagCompletions(context, { ...back(tag), end: offset + Number(plan.text[offset] === '>') }, tag[1] === '/');

  const word = /[\w@./-]*$/.exec(before.slice(-120))?.[0] ?? '';
  if (around(plan.tagged.files, offset) && context.ownFiles && /^\s*- /.test(before)) {
    const entries = pathCompletions(context.ownFiles, folderOf(context.path), word, offset);
    return entries.filter(({ kind, label }) => kind === 'folder' || isMarkdownPath(label));
  }

  const pieces = before.split('`');
  const code = pieces.length % 2 === 0 ? pieces.at(-1) : undefined;
  const scripts = workspace && code !== undefined ? scriptCompletions(workspace, back(code)) : [];
  const fitting = scripts.filter(({ label }) => label.startsWith(code ?? ''));
  if (trigger === ' ') return NEEDS_STEP.test(before) ? stepCompletions(context, back('')) : fitting;
  if (trigger === '<' || (trigger !== undefined && code === undefined)) return [];
  const paths = workspace ? pathCompletions(workspace, '', word, offset) : [];
  if (word.includes('/')) return trigger && word.startsWith('/') ? [] : paths;
  return [...(code?.includes(' ') ? fitting : [...scripts, ...stepCompletions(context, back(word))]), ...paths];
}

function tagCompletions(context: PlanContext, span: Span, closing: boolean): Completion[] {
  const { steps, type, mission } = wholePlan(context);
  const { tagged } = context.plan;
  const step = tagged.steps.findLast(({ start }) => start < span.start);
  const block = step && (!step.close || span.start < step.close.start) ? step : undefined;
  if (closing) {
    const inner = (block?.parts ?? [...tagged.missions, ...tagged.files]).findLast(({ start }) => start < span.start);
    const name = inner && !inner.close ? inner.name : block && !block.close ? 'block' : undefined;
    return name ? [{ kind: 'tag', label: `</${name}>`, span }] : [];
  }
  const previous = wholePlan(context).ownSteps.findLast((each) => each.block.start < span.start);
  const number = (previous?.number ?? steps.length - tagged.steps.length) + 1;
  const unwanted = [
    type === 'step' ? 'red' : 'actions',
    mission?.name,
    ...(block?.parts.map(({ name }) => name) ?? []),
  ];
  const names = (Object.keys(TAG_HELP) as TagName[]).filter(
    (name) => TAG_HELP[name].inBlock === (block !== undefined) && !unwanted.includes(name),
  );
  return names.map((name) => {
    const heading = `## ${type === 'step' ? 'Step ' : 'TDDAB-'}${number}: \${2:Title}`;
    const open =
      name === 'block' ? `<block id="${String(number).padStart(2, '0')}-\${1:name}">\n${heading}\n` : `<${name}>`;
    const snippet = `${open}\n${TAG_HELP[name].body}\n</${name}>`;
    return { kind: 'tag', label: `<${name}>`, detail: TAG_HELP[name].summary.replaceAll('`', ''), snippet, span };
  });
}

function stepCompletions(context: PlanContext, span: Span): Completion[] {
  const own = around(context.plan.tagged.steps, span.start);
  const others = wholePlan(context).steps.filter(({ id, block }) => id !== '' && block !== own);
  return others.map(({ id, title }) => ({ kind: 'step', label: id, detail: title, span }));
}

function pathCompletions(files: Workspace, base: string, typed: string, offset: number): Completion[] {
  const name = typed.slice(typed.lastIndexOf('/') + 1);
  const folder = joinPath(base, folderOf(typed));
  const span = { start: offset - name.length, end: offset };
  return files
    .list(folder)
    .filter((entry) => entry !== '.git' && !files.isIgnored(joinPath(folder, entry)))
    .map((entry) => ({
      kind: files.stat(joinPath(folder, entry)) === 'folder' ? 'folder' : 'file',
      label: entry,
      span,
    }));
}

/** The project's checks, then its other scripts and targets. */
function scriptCompletions(workspace: Workspace, span: Span): Completion[] {
  const manager = packageManagerOf(workspace, '');
  const scripts = [...(readPackage(workspace, '')?.scripts ?? [])];
  const details = new Map<string, string>([
    ...projectChecks(workspace).map(({ command, source }) => [command, source] as const),
    ...scripts.map(([name, body]) => [`${manager} run ${name}`, body] as const),
    ...[make, just].flatMap(({ program, read }) => {
      const recipes = read(workspace, '', undefined);
      return recipes ? recipes.names.map((name) => [`${program} ${name}`, recipes.path] as const) : [];
    }),
  ]);
  return [...details].map(([label, detail]) => ({ kind: 'script', label, detail, span }));
}
