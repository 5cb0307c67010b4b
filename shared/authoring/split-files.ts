import type { PlanContext } from '../engine/types';
import { ID_FORMAT, type PlanFile, stepName, wholePlan } from '../facts/step';
import { replace } from '../plan/edits';
import { baseName, folderOf, joinPath } from '../plan/paths';
import { editedText, isInside, obstacleIn, toChange } from './change';
import { regionOf } from './layout';
import type { FileEdit } from './numbering';
import type { Authored } from './types';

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
  const links = isIndex ? [] : linksOneFolderDown(file);

  const regions = steps.map(({ block }) => regionOf(plan, block));
  const blocks = { start: regions[0]?.start ?? 0, end: regions.at(-1)?.end ?? 0 };
  const created = steps.map(({ id }, index) => {
    const span = { start: regions[index - 1]?.end ?? blocks.start, end: regions[index]?.end ?? blocks.end };
    const text = editedText(file, span, links).trimStart();
    return { id, path: joinPath(folder, `${id}.md`), text: text.replace(/^-{3,}\s+/, '') + plan.eol };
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

function linksOneFolderDown(file: PlanFile): FileEdit[] {
  return file.plan.passages.flatMap(({ start, inline }) =>
    inline.links
      .filter(({ url }) => /^(?![a-z][\w+.-]*:)[^/#\\]/i.test(url))
      .map(({ urlOffset }) => ({ file, start: start + urlOffset, end: start + urlOffset, text: '../' })),
  );
}
