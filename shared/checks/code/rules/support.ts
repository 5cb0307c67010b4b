import { listed } from '../../../base/quote';
import type { Holder } from '../../../code/symbols';
import type { Fix, PassedOver } from '../../../core/types';
import type { Span } from '../../../document/model';
import { nearestNames } from '../../citations/facts/nearest';
import type { Use } from '../facts/uses';

const MOST_LISTED = 6;
const MOST_FIXES = 3;

export const code = (text: string): string => `\`${text}\``;

const partsOf = (name: string): string[] =>
  (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((part) => part.toLowerCase().replace(/(?<=...)s$/, ''));

/** From 0 to 1: the share of their words that two names have in common. */
export function likeness(a: string, b: string): number {
  const [first, second] = [new Set(partsOf(a)), new Set(partsOf(b))];
  return (2 * [...first].filter((part) => second.has(part)).length) / (first.size + second.size || 1);
}

const isCapital = (name: string): boolean => /^[A-Z]/.test(name);

const byLikeness = (name: string, names: readonly string[]): { other: string; score: number }[] =>
  names.map((other) => ({ other, score: likeness(name, other) })).sort((a, b) => b.score - a.score);

/** The names that this one may have meant: a slip of the hand, or one with half of its words. */
export function alike(name: string, names: readonly string[]): string[] {
  const worded = byLikeness(name, names).flatMap(({ other, score }) =>
    score >= 0.5 && isCapital(other) === isCapital(name) ? other : [],
  );
  return [...new Set([...nearestNames(name, names), ...worded])].slice(0, MOST_FIXES);
}

/** "`a` and `b`", with the likeliest first and the rest counted. */
export function someOf(name: string, names: readonly string[]): string {
  const all = [...new Set([...alike(name, names), ...byLikeness(name, names).map(({ other }) => other)])].map(code);
  return listed(
    all.length > MOST_LISTED ? [...all.slice(0, MOST_LISTED - 1), `${all.length - MOST_LISTED + 1} more`] : all,
  );
}

/** "`Cart` has `empty` and `total`, and no `blank`." */
export const hasNo = (holder: string, verb: string, names: readonly string[], name: string): string =>
  `${code(holder)} ${verb} ${names.length > 0 ? `${someOf(name, names)}, and ` : ''}no ${code(name)}.`;

export const changeTo = (spans: Span | Span[], names: readonly string[]): Fix[] =>
  names.map((text) => ({
    title: `Change to "${text}"`,
    edits: [spans].flat().map(({ start, end }) => ({ start, end, text })),
  }));

export const SHOW_IT = 'Correct the name, or show where the plan adds it.';

export const MARK_IT = 'Correct the name, or write "(new)" after it.';

export const fileOf = (holder: Holder): string => (holder.is === 'module' ? holder.path : holder.file.path);

export const unreadable = (use: Use, path: string): PassedOver => ({
  span: use,
  passedOver: `${path} is too large, is not text, or has syntax that cannot be read`,
});

/** Keeps the first report of each fault, and points from it to the others. */
export function* oncePer<T extends { readonly span: Span; readonly message?: string }>(
  reports: Iterable<T>,
): Iterable<T> {
  const first = new Map<string, { report: T; related: { span: Span; message: string }[] }>();
  for (const report of reports) {
    const known = report.message === undefined ? undefined : first.get(report.message);
    if (known) known.related.push({ span: report.span, message: 'Here too.' });
    else if (report.message === undefined) yield report;
    else first.set(report.message, { report, related: [] });
  }
  for (const { report, related } of first.values()) yield related.length > 0 ? { ...report, related } : report;
}

/** A rule's example: one task, with one block for a file. */
export const taskWith = (lead: string, body: string, tag = 'ts'): string =>
  `${lead}\n\n\`\`\`${tag}\n${body}\n\`\`\`\n`;

export const CART = {
  'src/cart.ts':
    'export interface Line {\n  price: number;\n}\n\nexport class Cart {\n  total(rate: number, round: boolean) {}\n}\n\nexport function loadRates() {}\n',
};
