import { wholeWord } from '../../../code/symbols/words';
import { perKey } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { indexLines, lineAt, type Lined, lineSpan } from '../../../document/lines';
import { textAt } from '../../../base/spans';
import type { LineRange } from '../../citations/facts/types';
import { codeIndexOf } from './blocks';

/** A name's line in a file. The range is the whole declaration, or the indented block that the line opens. */
export interface Occurrence extends LineRange {
  readonly line: number;
  readonly isDeclaration: boolean;
}

const MOST_OCCURRENCES = 200;
/** Further up, a comment is no longer where anyone would look for the name. */
const LONGEST_LEAD = 25;
const LONGEST_BLOCK = 3000;

export const linesOfFile = perKey(({ workspace }, path): Lined => indexLines(workspace?.read(path) ?? ''));

function lastOfBlock(file: Lined, first: number): number {
  const textOf = (line: number): string => textAt(file, lineSpan(file, line));
  const indent = textOf(first).search(/\S/);
  let last = first;
  for (let line = first + 1; line < Math.min(file.lineStarts.length, first + LONGEST_BLOCK); line++) {
    const text = textOf(line);
    const own = text.search(/\S/);
    if (own >= 0 && own <= indent && !(own === indent && /[)\]}{]/.test(text.charAt(own)))) break;
    if (own >= 0) last = line;
  }
  return last;
}

/** Declarations first. Without a grammar there are only the lines that hold the word. Undefined if it is all over the file. */
export function occurrencesIn(context: PlanContext, path: string, name: string): Occurrence[] | undefined {
  const file = linesOfFile(context, path);
  const matches = [...file.text.matchAll(new RegExp(wholeWord(name), 'g'))];
  if (matches.length > MOST_OCCURRENCES) return undefined;
  const at = (offset: number): number => lineAt(file, offset) + 1;
  const declared = matches.length > 0 ? (codeIndexOf(context)?.declaredIn(path, name) ?? []) : [];
  return [
    ...declared.map(({ declaration: { name: own, leadStart, end } }) => ({
      line: at(own.start),
      first: Math.max(at(leadStart), at(own.start) - LONGEST_LEAD),
      last: at(end),
      isDeclaration: true,
    })),
    ...matches.map(({ index }) => ({
      line: at(index),
      first: at(index),
      last: lastOfBlock(file, at(index) - 1) + 1,
      isDeclaration: false,
    })),
  ];
}

export const linesApart = (a: LineRange, b: LineRange): number => Math.max(0, a.first - b.last, b.first - a.last);
