import { lineAt } from '../../../document/lines';
import type { Element, Entry, Plan, Step } from '../../../document/model';
import { textAt } from '../../../base/spans';
import type { CvmBlock, CvmItem, CvmReading, CvmText } from './read';

/**
 * The first line, from 0, at which CVM's reading of a file departs from its author's; undefined if they agree.
 * The rules name the known causes. This comparison is what guarantees that no unknown one slips through.
 */
export function firstDisagreement(plan: Plan, reading: CvmReading): number | undefined {
  const { missions, files, steps } = plan.tagged;
  return (
    inProse(plan, missions[0], reading.mission) ??
    inItems(plan, files[0]?.entries ?? [], reading.files) ??
    inPairs(steps, reading.blocks, (step, block) => inBlock(plan, step, block))
  );
}

function inPairs<Meant, Read>(
  meant: readonly Meant[],
  read: readonly Read[],
  compare: (meant: Meant | undefined, read: Read | undefined) => number | undefined,
): number | undefined {
  for (let index = 0; index < Math.max(meant.length, read.length); index++) {
    const line = compare(meant[index], read[index]);
    if (line !== undefined) return line;
  }
  return undefined;
}

function inBlock(plan: Plan, step: Step | undefined, block: CvmBlock | undefined): number | undefined {
  const line = step && lineAt(plan, step.start);
  if (!step || !block || line !== block.line || !block.closed) return earlier(line, block?.line);
  return (
    inProse(plan, step.intro, block.intro) ??
    inItems(plan, step.work, block.work) ??
    inItems(plan, step.criteria, block.criteria)
  );
}

function inProse(plan: Plan, element: Element | undefined, read: CvmText | undefined): number | undefined {
  const line = element && lineAt(plan, element.start);
  const lastLine = element?.close && lineAt(plan, element.close.start);
  return line === read?.line && lastLine === read?.lastLine ? undefined : earlier(line, read?.line);
}

function inItems(plan: Plan, entries: readonly Entry[], items: readonly CvmItem[]): number | undefined {
  return inPairs(entries, items, (entry, item) => {
    const line = entry && lineAt(plan, entry.start);
    const isWhole = entry && item && line === item.line && item.text.endsWith(textAt(plan, entry.words).trim());
    return isWhole ? undefined : earlier(line, item?.line);
  });
}

const earlier = (a: number | undefined, b: number | undefined): number => Math.min(a ?? Infinity, b ?? Infinity);
