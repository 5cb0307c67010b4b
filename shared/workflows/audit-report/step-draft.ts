// A step plan drafted from the roadmap of any state audit.
import { clipped, distinct, shortCode } from '../../base/markdown';
import { folderOf, joinPath } from '../../base/paths';
import { listed } from '../../base/quote';
import { projectChecks } from '../../checks/commands/facts';
import type { PlanContext } from '../../core/types';
import { titleOf } from '../../document/headings';
import type { Inline, Link, Piece } from '../../document/model';
import { placeholder } from '../../document/placeholders';
import { isTicked } from '../../document/tasks';
import { FULL_STOP } from '../../language/sentences';
import { split } from '../../language/words';
import { roadmapOf, type RoadmapStep } from '../../methods/audit/facts';
import { renderTaggedPlan, type StepDraft } from '../../methods/step/template';

const MAX_TITLE_LENGTH = 70;
const MAX_CODE_LENGTH = 2000;
const NO_WORK = /^(?:no (?:steps?|changes?|work|action)|nothing|none)\b/i;
/** A sentence that explains, and asks for nothing. */
const REMARK = /^(?:This|That|These|It|Today|Otherwise)\b/;
/** An agent's parser takes these for tags even in backticks. */
const PLAN_TAG = /<(\/?(?:mission|block|intro|actions|red|success|files)\b[^<>]{0,200})>?/gi;

/** Undefined where the roadmap has no open step. */
export function stepDraft(context: PlanContext): string | undefined {
  const roadmap = roadmapOf(context);
  const open = roadmap.filter(({ text, item }) => !NO_WORK.test(text) && !isTicked(item?.box));
  if (open.length === 0) return undefined;
  const title = harmless(titleOf(context.plan)?.heading?.inline.text ?? 'State audit');
  return renderTaggedPlan({
    title: title.replace(/^state audit:/i, 'one owner for each variable in'),
    mission: [
      `This plan carries out the roadmap of "${title}", so that each piece of state ends with one writer.`,
      placeholder('what the project is and what must keep working, in enough detail to start any step from nothing'),
    ].join('\n'),
    checks: context.workspace ? projectChecks(context.workspace).map(({ command }) => command) : [],
    steps: open.map((step) => draftOf(step, roadmap.indexOf(step) + 1, folderOf(context.path))),
  });
}

function draftOf({ passages, row, rows }: RoadmapStep, number: number, folder: string): StepDraft {
  const parts = passages.map(({ inline }) => inline).filter(({ text }) => !/^[\d.]*$/.test(text));
  const written = parts.map((inline) => standalone(inline, folder));
  const main = row ? parts.toSorted((a, b) => b.text.length - a.text.length)[0] : parts[0];
  const places = rows.flatMap(({ fields: { location } }) => (location ? pathsIn(location.passage.inline, folder) : []));
  const namesFile = parts.some((inline) => pathsIn(inline, folder).length > 0);
  const sentences = row ? [written.join('; ')] : written.flatMap(sentencesIn);
  const work = sentences.filter((sentence, index) => index === 0 || !REMARK.test(sentence));
  return {
    title: titleFrom(main),
    intro: [
      `This is step ${number} of the audit's roadmap.`,
      ...sentences.filter((sentence) => !work.includes(sentence)),
      ...(!namesFile && places.length > 0 ? [`The audit places this state at ${listed(distinct(places))}.`] : []),
    ].join(' '),
    work,
  };
}

/** With their markup and full stops. A code span is never split, nor a step's number from its words. */
function sentencesIn(markdown: string): string[] {
  const prose = markdown.replace(/(`+).{1,2000}?\1|^(?:step )?\d+\./gi, (span) => '_'.repeat(span.length));
  const starts = split({ text: markdown, prose, source: 0, from: 0 }, FULL_STOP).map(({ from }) => from);
  return starts.map((start, index) => markdown.slice(index === 0 ? 0 : start, starts[index + 1]).trim());
}

function titleFrom(inline: Inline | undefined): string {
  if (!inline) return placeholder('name of the step');
  const { text, prose } = inline;
  const start = /^(?:step )?\d+[.:)]? /i.exec(prose)?.[0].length ?? 0;
  const length = prose.slice(start).search(/[.;:,](?: |$)|$/);
  return harmless(clipped(text.slice(start, start + length) || text, MAX_TITLE_LENGTH)).replaceAll('`', "'");
}

const harmless = (words: string): string => words.replace(PLAN_TAG, '‹$1›').replaceAll('<!--', '‹!--');

/** A link's file and line as a path from the root, since a step is read without the audit around it. */
function pathOf({ url }: Link, folder: string): string | undefined {
  const [, file, line] = /^(?![a-z][\w+.-]*:(?!\d))([^#?]+)(?:#L(\d+))?/i.exec(url) ?? [];
  if (!file) return undefined;
  const path = joinPath(file.startsWith('/') ? '' : folder, decoded(file));
  return shortCode(line ? `${path}:${line}` : path, MAX_CODE_LENGTH);
}

function decoded(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}

function pathsIn({ links, code: spans }: Inline, folder: string): string[] {
  const cited = spans.filter(({ text }) => /^\S+\/\S+\.\w+(?::\d+)?$/.test(text));
  return [
    ...links.flatMap((link) => pathOf(link, folder) ?? []),
    ...cited.map(({ text }) => shortCode(text, MAX_CODE_LENGTH)),
  ];
}

/** A passage's words with its code spans kept and its links spelt out. */
function standalone(inline: Inline, folder: string): string {
  const marked: (Piece & { markdown: string })[] = [
    ...inline.links.map((link) => ({ ...link, markdown: pathOf(link, folder) ?? `${link.text} (${link.url})` })),
    ...inline.code.map((piece) => ({ ...piece, markdown: shortCode(piece.text, MAX_CODE_LENGTH) })),
  ].sort((a, b) => a.from - b.from);
  let words = '';
  let done = 0;
  for (const { from, to, markdown } of marked) {
    if (from < done) continue;
    words += inline.text.slice(done, from) + markdown;
    done = to;
  }
  return harmless(words + inline.text.slice(done));
}
