import type { PlanStep } from '../../../../core/steps';

const MAX_WORDS = 5;

function slug(text: string): string {
  const plain = text
    .slice(0, 200)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/([a-z])([A-Z])/g, '$1-$2');
  return (plain.toLowerCase().match(/[a-z0-9]+/g) ?? []).slice(0, MAX_WORDS).join('-');
}

/** Makes well-formed ids that no step has yet. */
export function idMaker(steps: readonly PlanStep[]): (number: number, ...names: readonly string[]) => string {
  const taken = new Set(steps.map(({ id }) => id));
  return (number, ...names) => {
    const stem = `${String(Math.min(number, 99)).padStart(2, '0')}-${names.map(slug).find(Boolean) ?? 'step'}`;
    let id = stem;
    for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
    taken.add(id);
    return id;
  };
}

/** The words of an id, without its number or a leading "step". */
export function nameInId(id: string): string {
  return id.replace(/^(?:(?:step|block|tddab)[\W_]?(?=\d))?\d*/i, '');
}
