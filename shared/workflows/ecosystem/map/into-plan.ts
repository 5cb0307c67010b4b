import type { PlanContext } from '../../../core/types';
import { digestOf } from '../../../base/digest';
import { sectionsFor } from '../../../core/sections';
import { ecosystemOutline } from '../../../methods/ecosystem/outline';
import { insert, replace } from '../../../base/edits';
import type { Comment, Edit, Plan, Span } from '../../../document/model';
import { contains, textAt, trimmed } from '../../../base/spans';
import { insertSections } from '../../../checks/structure/insert-sections';
import { MAP_PARTS, type MapPart, mapParts } from './markdown';
import type { EcosystemMap } from './types';

/** One comment lists a digest of each block that was written, so that a later run knows which are still ours. */
const MARKER = /^planwarden-map (\d+)\b/;
const VERSION = 1;

type Parts = Record<MapPart, string>;
type Digests = Partial<Record<MapPart, string>>;

export interface MapChange {
  readonly edits: readonly Edit[];
  /** Parts that are out of date, but that the author has edited or removed. */
  readonly kept: readonly MapPart[];
}

/** Throws if the plan holds a map in a newer format. */
export function mapIntoPlan(context: PlanContext, map: EcosystemMap): MapChange {
  const { plan } = context;
  const parts = mapParts(map);
  const marker = plan.comments.find(({ value }) => MARKER.test(value));
  if (!marker) return { edits: addMap(context, wholeMap(parts)), kept: [] };
  if (Number(MARKER.exec(marker.value)?.[1]) > VERSION)
    throw new Error("This plan's map was written by a newer Planwarden. Update Planwarden to refresh it.");
  const home = [plan.root, ...plan.sections].findLast((section) => contains(section, marker));
  const isEmptied = !home?.blocks.some(({ start }) => start >= marker.end);
  return isEmptied ? { edits: [replace(plan, marker, wholeMap(parts))], kept: [] } : refresh(plan, marker, parts);
}

/** A formatter's padding and escapes are no change by the author. */
function blockDigest(markdown: string): string {
  return digestOf(markdown.replace(/[\s\\]+/g, '').replace(/-{3,}/g, '-'));
}

function markerText(digests: Digests): string {
  const fields = MAP_PARTS.flatMap((part) => (digests[part] ? `${part}=${digests[part]}` : []));
  return `<!-- planwarden-map ${VERSION} ${fields.join(' ')} -->`;
}

function wholeMap(parts: Parts): string {
  const present = MAP_PARTS.filter((part) => parts[part]);
  const digests = Object.fromEntries(present.map((part) => [part, blockDigest(parts[part])]));
  return [markerText(digests), ...present.map((part) => parts[part])].join('\n\n');
}

function addMap(context: PlanContext, body: string): readonly Edit[] {
  const { plan } = context;
  const specs = ecosystemOutline.filter(({ id }) => id === 'ecosystem-map');
  const [section] = sectionsFor(context, 'ecosystem-map');
  if (!section)
    return insertSections(
      context,
      specs.map((spec) => ({ ...spec, body })),
    ).edits;
  const own = trimmed(plan.text, section.bodyStart, section.children[0]?.start ?? section.end);
  if (textAt(plan, own) === specs[0]?.body) return [replace(plan, own, body)];
  return [insertAfter(plan, trimmed(plan.text, section.start, own.end), body)];
}

const isBlankLineAt = ({ text }: Plan, offset: number): boolean =>
  /^[ \t]*(?:\r?\n[ \t]*(?:\r?\n|$))/.test(text.slice(offset, offset + 200));

function refresh(plan: Plan, marker: Comment, parts: Parts): MapChange {
  const later = [plan.root, ...plan.sections]
    .flatMap(({ blocks }) => blocks)
    .filter(({ start }) => start >= marker.end);
  // Of two equal blocks, the nearer one is ours.
  const blocks = new Map(later.toReversed().map((block) => [blockDigest(textAt(plan, block)), block]));
  const edits: Edit[] = [];
  const kept: MapPart[] = [];
  const digests: Digests = {};
  let previous: Span = marker;
  for (const part of MAP_PARTS) {
    const written = new RegExp(String.raw`\b${part}=(\w+)`).exec(marker.value)?.[1];
    const fresh = parts[part] ? blockDigest(parts[part]) : undefined;
    const block = written === undefined ? undefined : blocks.get(written);
    const isTheirs = written !== undefined && !block && !(fresh && blocks.has(fresh));
    digests[part] = isTheirs ? written : fresh;
    if (fresh !== written) {
      if (isTheirs) kept.push(part);
      else if (block) edits.push(replace(plan, fresh ? block : withGapBefore(plan, block), parts[part]));
      else if (written === undefined) edits.push(insertAfter(plan, previous, parts[part]));
    }
    if (block && fresh) previous = block;
  }
  const updated = markerText(digests);
  return { edits: updated === textAt(plan, marker) ? edits : [replace(plan, marker, updated), ...edits], kept };
}

function insertAfter(plan: Plan, { end }: Span, block: string): Edit {
  return insert(plan, end, `\n\n${block}${isBlankLineAt(plan, end) ? '' : '\n'}`);
}

function withGapBefore(plan: Plan, block: Span): Span {
  return { start: trimmed(plan.text, 0, block.start).end, end: block.end };
}
