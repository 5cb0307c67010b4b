import type { PlanContext } from '../../../core/types';
import { replace } from '../../../base/edits';
import type { Plan, Span } from '../../../document/model';
import { baseName, folderOf, joinPath } from '../../../base/paths';
import { around, contains } from '../../../base/spans';
import { editedText, isInside, obstacleIn, toChange } from './change';
import { regionOf } from './layout';
import type { FileEdit } from './numbering';
import type { Authored } from './types';
import { ID_FORMAT, type PlanFile, stepName } from '../../../core/steps';
import { wholePlan } from '../../../core/whole-plan';

/**
 * Turns `plans/a.md` into `plans/a/index.md` with one file for each step beside it.
 * Text between two steps goes with the later one.
 */
export function splitIntoFiles(context: PlanContext): Authored {
  const obstacle = obstacleIn(context) ?? obstacleToSplit(context);
  if (obstacle) return obstacle;
  const { current: file, steps } = wholePlan(context);
  const { plan, path } = file;
  const isIndex = baseName(path).toLowerCase() === 'index.md';
  const folder = isIndex ? folderOf(path) : path.replace(/\.[^./]+$/, '');
  const indexPath = isIndex ? path : joinPath(folder, 'index.md');
  const definitions = definitionsIn(plan);
  const links = isIndex ? [] : linksOneFolderDown(file, definitions);

  const regions = steps.map(({ block }) => regionOf(plan, block));
  const blocks = { start: regions[0]?.start ?? 0, end: regions.at(-1)?.end ?? 0 };
  const created = steps.map(({ id }, index) => {
    const span = { start: regions[index - 1]?.end ?? blocks.start, end: regions[index]?.end ?? blocks.end };
    const body = editedText(file, span, links)
      .trimStart()
      .replace(/^-{3,}\s+/, '');
    // A reference link works only in the file that defines it.
    const borrowed = definitions
      .filter((definition) => !contains(span, definition) && body.toLowerCase().includes(definition.label))
      .map((definition) => editedText(file, definition, links));
    const lines = [body, ...(borrowed.length > 0 ? ['', ...borrowed] : []), ''];
    return { id, path: joinPath(folder, `${id}.md`), text: lines.join(plan.eol) };
  });
  const taken = [...created.map((part) => part.path), ...(isIndex ? [] : [indexPath])].find(
    (wanted) => context.ownFiles?.stat(wanted) !== 'missing',
  );
  if (taken) return { refusal: `${taken} exists already, or its folder cannot be read. Move it away first.` };

  const list = ['<files>', ...steps.map(({ id }) => `- ${id}.md`), '</files>'].join('\n');
  const edits = [...links.filter((link) => !isInside(link, file, blocks)), { ...replace(plan, blocks, list), file }];
  return {
    files: toChange(edits, []).files,
    created: created.map((part) => ({ path: part.path, text: part.text })),
    renamed: isIndex ? undefined : { from: path, to: indexPath },
    progress: [
      ...created.map(({ id, path: part }) => ({
        path: part,
        source: indexPath,
        moves: [{ from: { block: id }, to: { block: id } }],
      })),
      { path: indexPath, moves: steps.map(({ id }) => ({ from: { block: id } })) },
    ],
  };
}

function obstacleToSplit(context: PlanContext): { refusal: string } | undefined {
  const { role, steps, mission } = wholePlan(context);
  if (role !== 'single') return { refusal: 'This plan has several files already.' };
  if (!context.ownFiles) return { refusal: 'Save the plan in an open folder first.' };
  if (steps.length < 2) return { refusal: 'A plan needs at least two steps to be split into files.' };
  if (!mission || mission.start > (steps[0]?.block.start ?? 0)) {
    return { refusal: 'The index needs a mission. Write one above the first step.' };
  }
  const misnamed = steps.find((step) => !ID_FORMAT.test(step.id) || steps.find(({ id }) => id === step.id) !== step);
  return misnamed && { refusal: `Files are named after ids. Give ${stepName(misnamed)} a valid id of its own first.` };
}

const IS_RELATIVE = /^(?![a-z][\w+.-]*:)[^/#\\]/i;
const DEFINITION = /^( {0,3}(\[[^^\]\r\n][^\]\r\n]{0,200}\]):[ \t]*<?)([^\s>]+)>?(?:[ \t]+["'(].*)?[ \t]*$/gm;

interface Definition extends Span {
  /** With its brackets, in lower case. */
  readonly label: string;
  readonly url: string;
  readonly urlStart: number;
}

/** The `[label]: url` lines, which the plan model does not know. */
function definitionsIn(plan: Plan): Definition[] {
  return [...plan.text.matchAll(DEFINITION)]
    .filter(({ index }) => index >= plan.root.bodyStart && !around(plan.code, index))
    .map(({ index: start, 0: line, 1: lead = '', 2: label = '', 3: url = '' }) => ({
      start,
      end: start + line.length,
      label: label.toLowerCase(),
      url,
      urlStart: start + lead.length,
    }));
}

function linksOneFolderDown(file: PlanFile, definitions: readonly Definition[]): FileEdit[] {
  const inline = file.plan.passages.flatMap(({ start, inline: { links } }) =>
    links.map(({ url, urlOffset }) => ({ url, urlStart: start + urlOffset })),
  );
  return [...inline, ...definitions]
    .filter(({ url }) => IS_RELATIVE.test(url))
    .map(({ urlStart }) => ({ file, start: urlStart, end: urlStart, text: '../' }));
}
