import { readEntries } from './entries';
import { lineAt } from './lines';
import type { Code, Comment, Element, Passage, Scalar, Span, Step, Tag, Tagged } from './model';
import type { Source } from './source';
import { around, textAt, trimmed, within } from '../base/spans';

interface Surroundings {
  readonly source: Source;
  readonly code: readonly Code[];
  readonly comments: readonly Comment[];
  readonly headings: readonly Passage[];
}

/** Pairs tags as their author meant them, so that one forgotten closing tag costs one finding and no block. */
export function buildTagged(tags: readonly Tag[], surroundings: Surroundings): Tagged {
  const live = structuralTags(tags, surroundings.source);
  const tagged = {
    tags,
    missions: [] as Element[],
    files: [] as Element[],
    steps: [] as Step[],
    orphans: [] as Element[],
    unmatched: [] as Tag[],
  };
  const partners = pairUp(live);
  let block: { open: Tag; parts: Element[] } | undefined;
  const endBlock = (close: Tag | undefined, limit: number): void => {
    if (block) tagged.steps.push(toStep(block.open, close, block.parts, limit, surroundings));
    block = undefined;
  };
  for (let index = 0; index < live.length; index++) {
    const tag = live[index] as Tag;
    if (tag.name === 'block' && !tag.closing) {
      endBlock(undefined, tag.start);
      block = { open: tag, parts: [] };
    } else if (tag.name === 'block' && block) endBlock(tag, tag.start);
    else if (tag.closing) tagged.unmatched.push(tag);
    else {
      const partner = partners.get(index);
      const close = partner === undefined ? undefined : live[partner];
      const limit = (close ?? live[index + 1])?.start ?? surroundings.source.text.length;
      const element = toElement(tag, close, limit, surroundings);
      if (tag.name === 'mission') tagged.missions.push(element);
      else if (tag.name === 'files') tagged.files.push(element);
      else (block?.parts ?? tagged.orphans).push(element);
      index = partner ?? index;
    }
  }
  endBlock(undefined, surroundings.source.text.length);
  return tagged;
}

/** Leaves out hidden tags and those that a sentence merely mentions. */
function structuralTags(tags: readonly Tag[], source: Source): Tag[] {
  const live: Tag[] = [];
  for (const tag of tags) {
    if (!tag.hiddenIn && (tag.startsLine || continuesFrom(live.at(-1), tag, source))) live.push(tag);
  }
  return live;
}

/** A tag in mid-line counts directly after another, and where it closes the one before it. */
function continuesFrom(previous: Tag | undefined, tag: Tag, source: Source): boolean {
  const sameLine = previous !== undefined && lineAt(source, previous.start) === lineAt(source, tag.start);
  const closesPrevious = tag.closing && previous?.name === tag.name && !previous.closing;
  const followsTag = sameLine && trimmed(source.text, previous.end, tag.start).start === tag.start;
  return followsTag || (closesPrevious && (sameLine || tag.endsLine));
}

const isList = ({ name }: Tag): boolean => name !== 'mission' && name !== 'intro';

/**
 * An opening tag is closed if the next tag of its name is a closing one. Tags in between are text in a mission or
 * an intro; a list cannot hold any, so it was left open.
 */
function pairUp(live: readonly Tag[]): Map<number, number> {
  const partners = new Map<number, number>();
  const open = new Map<string, number>();
  live.forEach((tag, index) => {
    const opener = open.get(tag.name);
    if (tag.closing && opener !== undefined && (opener === index - 1 || !isList(tag))) partners.set(opener, index);
    if (tag.closing) open.delete(tag.name);
    else open.set(tag.name, index);
  });
  return partners;
}

/** Where a list that is never closed has plainly ended: at a heading, or at a paragraph after a blank line. */
const AFTER_LIST = /[\r\n]#{1,6} |(?:\r\n|\n|\r(?!\n))[ \t]{0,80}[\r\n]{1,2}(?![-*+\d\s])/;

function toElement(open: Tag, close: Tag | undefined, limit: number, place: Surroundings): Element {
  const { source } = place;
  let inner = trimmed(source.text, open.end, limit);
  const listEnd = !close && isList(open) ? textAt(source, inner).search(AFTER_LIST) : -1;
  if (listEnd >= 0) inner = trimmed(source.text, inner.start, inner.start + listEnd);
  const content: Span = inner.start < inner.end ? inner : { start: open.end, end: open.end };
  const labelled = open.name === 'actions' || open.name === 'red';
  const isAside = (offset: number): boolean =>
    around(place.code, offset)?.fenced === true || around(place.comments, offset) !== undefined;
  const list = isList(open) ? readEntries(source, content, labelled, isAside) : undefined;
  return {
    name: open.name,
    start: open.start,
    end: close?.end ?? content.end,
    open,
    close,
    content: source.locate(content),
    entries: list?.entries ?? [],
    strayLines: list?.strayLines ?? [],
  };
}

function toStep(open: Tag, close: Tag | undefined, parts: Element[], limit: number, place: Surroundings): Step {
  const span = { start: open.start, end: close?.end ?? trimmed(place.source.text, open.start, limit).end };
  const entriesOf = (...names: string[]): Step['work'] =>
    parts.reduce<Step['work']>((all, part) => (names.includes(part.name) ? all.concat(part.entries) : all), []);
  return {
    start: span.start,
    end: span.end,
    open,
    close,
    id: idOf(open),
    heading: within(place.headings, span).find((heading) => !around(parts, heading.start)),
    parts,
    intro: parts.find((part) => part.name === 'intro'),
    work: entriesOf('actions', 'red'),
    criteria: entriesOf('success'),
  };
}

function idOf({ attributes, end }: Tag): Scalar | undefined {
  const match = /(\sid\s*=\s*)(?:["“”]([^"“”]*)|['‘’]([^'‘’]*)|([^\s/]+))/i.exec(attributes);
  if (!match) return undefined;
  const value = match[2] ?? match[3] ?? match[4] ?? '';
  const valueEnd = end - 1 - attributes.length + match.index + match[0].length;
  return { start: valueEnd - value.length, end: valueEnd, value };
}
