/** Finds what an ordinary task says must hold. */

import { digestOf } from '../../../base/digest';
import { numberRepeats, quoteOf } from '../../../document/anchor';
import type { Span } from '../../../document/model';
import { perVersion } from '../../../document/per-version';
import type { Address } from '../../../records/ticks/types';
import type { Unit } from '../../tasks/units';
import { inElement } from './in-element';
import { inMarkdown } from './in-markdown';
import type { Stated } from './types';

export interface TaskCriteria {
  readonly criteria: readonly (Stated & { readonly text: string; readonly address: Address })[];
  readonly unchecked: readonly Span[];
}

export const criteriaOf: (unit: Unit) => TaskCriteria = perVersion((unit: Unit) => {
  const { plan } = unit.file;
  const { stated, unchecked } = unit.form === 'element' ? inElement(plan, unit) : inMarkdown(plan, unit);
  const texts = stated.map(({ commands = [], words }) =>
    [commands.join(' && '), words?.inline.text].filter(Boolean).join(' → '),
  );
  const keys = numberRepeats(texts.map((text) => quoteOf(text)));
  const step = stated.length > 0 ? taskDigest(unit) : undefined;
  const criteria = stated.map((each, index) => ({
    ...each,
    text: texts[index] ?? '',
    address: { block: unit.id, criterion: keys[index] ?? '', step },
  }));
  return { criteria, unchecked };
});

/** What the task asks for, without the marks that say how far it has come. */
function taskDigest({ file: { plan }, form, section, title, start, end }: Unit): string {
  const from = form === 'heading' ? (section?.bodyStart ?? start) : start;
  const text = form === 'row' ? title : plan.text.slice(from, end);
  const marks = /\[.\]|[✅✔✓☑]\uFE0F?|\bstatus=["']\w+["']|^\W{0,8}Status:.*/gimu;
  return digestOf(quoteOf(text.replace(marks, '')).replace(/\s+/g, ''));
}
