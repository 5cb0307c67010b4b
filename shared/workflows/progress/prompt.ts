import { textAt } from '../../base/spans';
import type { Plan, Span } from '../../document/model';
import type { UnitCriterion } from '../../checks/criteria/progress';

export function source(plan: Plan, span: Span): string {
  return textAt(plan, span).replace(/\r\n?/g, '\n');
}

export function section(title: string, body: string | undefined): string[] {
  return body ? [`## ${title}`, body] : [];
}

/** A POSIX shell reads the result as one word and expands nothing in it. */
export function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

export function lastFailure({ state, tick }: UnitCriterion): string {
  const result = state === 'failed' ? tick?.evidence?.runs.at(-1)?.result : undefined;
  return result === undefined ? '' : ` (failed last time: ${result})`;
}

export const verifyLine = (path: string, id: string): string =>
  `planwarden verify ${shellWord(path)} --step ${shellWord(id)}`;
