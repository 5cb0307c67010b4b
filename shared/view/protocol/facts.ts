/** Facts as the plan editor is sent them, and what both editors call them. */

import type { Definition, Fact, Origin, TouchedFile } from '../../core/facts';
import type { Key } from './rows';

/** A path or a name in a row's text. It holds only while the row has `text` at `from`. */
export interface RowFact {
  readonly key: Key;
  readonly from: number;
  readonly text: string;
  /** An index into `ViewFacts.facts`. */
  readonly fact: number;
  readonly isEvident: boolean;
}

/** `key` is the row in which the plan itself declares it. */
export type ViewFact = Omit<Fact, 'offset'> & { readonly key: Key | undefined };

export interface ViewFacts {
  readonly facts: readonly ViewFact[];
  readonly uses: readonly RowFact[];
  readonly touched: readonly (Omit<TouchedFile, 'offset'> & { readonly key: Key | undefined })[];
}

export const ORIGIN_NAMES: Readonly<Record<Origin, string>> = {
  repository: 'In the repository',
  plan: 'Made by this plan',
  library: 'From a library',
  unknown: 'Unknown',
  unchecked: 'Not checked',
};

/** The origins that are marked in the text, with their marks. */
export const ORIGIN_MARKS: Readonly<Partial<Record<Origin, string>>> = { plan: 'new', unknown: '?' };

export const placeName = ({ kind }: Fact, { file, line }: Definition): string =>
  kind === 'path' && line === 1 ? file : `${file}:${line}`;
