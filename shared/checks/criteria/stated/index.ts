/** Finds what an ordinary task says must hold. */

import { digestOf } from '../../../base/digest';
import { around } from '../../../base/spans';
import { numberRepeats, quoteOf } from '../../../document/anchor';
import type { Plan, Span } from '../../../document/model';
import { perVersion } from '../../../document/per-version';
import type { Address } from '../../../records/ticks/types';
import type { Unit } from '../../tasks/units';
import { elementsIn } from '../../tasks/units/elements';
import { inElement } from './in-element';
import { inMarkdown } from './in-markdown';
import type { Finds, Stated } from './types';

export interface TaskCriteria {
  readonly criteria: readonly (Stated & { readonly text: string; readonly address: Address })[];
  readonly unchecked: readonly Span[];
}

export const criteriaOf: (unit: Unit) => TaskCriteria = perVersion((unit: Unit) => {
  const { plan } = unit.file;
  const { stated, unchecked } = findsIn(plan, unit);
  const texts = stated.map(({ commands = [], words, output }) =>
    [commands.join(' && '), output?.join(' ') ?? words?.inline.text].filter(Boolean).join(' → '),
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

function findsIn(plan: Plan, unit: Unit): Finds {
  if (unit.form === 'element') return inElement(plan, unit);
  const elements = ['verify', 'verification'].flatMap((name) => elementsIn(plan, name, unit)).sort(byStart);
  const written = inMarkdown(plan, unit);
  if (elements.length === 0) return written;
  const { stated, unchecked } = inElement(plan, unit);
  const isOutside = ({ start }: Span): boolean => !around(elements, start);
  return {
    stated: [...stated, ...written.stated.filter(isOutside)].sort(byStart),
    unchecked: [...unchecked, ...written.unchecked.filter(isOutside)].sort(byStart),
  };
}

const byStart = (a: Span, b: Span): number => a.start - b.start;

/** What the task asks for, without the marks that say how far it has come. */
function taskDigest({ file: { plan }, form, section, title, start, end }: Unit): string {
  const from = form === 'heading' ? (section?.bodyStart ?? start) : start;
  const text = form === 'row' ? title : plan.text.slice(from, end);
  const marks = /\[.\]|[✅✔✓☑]\uFE0F?|\bstatus=["']\w+["']|^\W{0,8}Status:.*/gimu;
  return digestOf(quoteOf(text.replace(marks, '')).replace(/\s+/g, ''));
}
