import { listed } from '../base/quote';
import { familyOf } from './severity';
import type { Skipped } from './types';

const MAX_LINES_NAMED = 3;

interface Entry extends Pick<Skipped, 'extent' | 'reason'> {
  readonly rules: Set<string>;
  readonly lines: Set<number>;
}

/** Gathers what one run leaves out, with one entry for each reason. */
export class SkipLog {
  private readonly entries = new Map<string, Entry>();

  add(rule: string, extent: Skipped['extent'], reason: string, line?: number): void {
    const key = `${extent} ${reason}`;
    const entry = this.entries.get(key) ?? { extent, reason, rules: new Set(), lines: new Set() };
    this.entries.set(key, entry);
    entry.rules.add(rule);
    if (line !== undefined) entry.lines.add(line);
  }

  /** `applicable` holds the ids of all rules for the plan. A family that is left out whole is named as `family/*`. */
  list(applicable: readonly string[]): Skipped[] {
    return [...this.entries.values()].map(({ extent, reason, rules, lines }) => {
      const nameOf = (id: string): string => {
        const family = applicable.filter((other) => familyOf(other) === familyOf(id));
        return family.length > 1 && family.every((other) => rules.has(other)) ? familyOf(id) : id;
      };
      return { rules: [...new Set([...rules].map(nameOf))], reason: reason + placesOf(lines), extent };
    });
  }
}

function placesOf(lines: ReadonlySet<number>): string {
  if (lines.size === 0) return '';
  const named = [...lines].sort((a, b) => a - b).map(String);
  const rest = named.splice(MAX_LINES_NAMED);
  return ` (${lines.size === 1 ? 'line' : 'lines'} ${listed(rest.length > 0 ? [...named, `${rest.length} more`] : named)})`;
}
