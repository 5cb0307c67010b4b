/** What a `<task>` element says in `<verify>`, `<acceptance_criteria>` and `<done>`. */

import { around, textAt, trimmed } from '../../../base/spans';
import { parseInline } from '../../../document/inline';
import { linesIn } from '../../../document/lines';
import type { Located, Plan, Span } from '../../../document/model';
import type { Unit } from '../../tasks/units';
import { elementsIn } from '../../tasks/units/elements';
import { readCriterion } from '../read';
import { hasProse, isBareCommand } from './bare';
import type { Finds } from './types';
import { readScript } from '../../shell/shell';

const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"' };

export function inElement(plan: Plan, unit: Unit): Finds {
  const finds: Finds = { stated: [], unchecked: [] };
  const located = ({ start, end }: Span): Located => ({ start, end, inline: parseInline(plan.text.slice(start, end)) });
  const decoded = (span: Span): string =>
    /^<!\[CDATA\[(.*)\]\]>$/s.exec(textAt(plan, span))?.[1]?.trim() ??
    textAt(plan, span).replace(/&(amp|lt|gt|quot);/g, (_, name: string) => ENTITIES[name] ?? '');
  const linesOf = (content: Span): Span[] =>
    linesIn(plan, content).flatMap((line) => {
      const marker = /^\s*(?:(?:[-*]|\d+\.) (?:\[.\] )?)?/.exec(textAt(plan, line))?.[0] ?? '';
      const words = trimmed(plan.text, line.start + marker.length, line.end);
      return /^(?:$|```|<\/?\w+>$)/.test(textAt(plan, words)) ? [] : words;
    });
  const automated = elementsIn(plan, 'automated', unit);
  for (const element of automated) {
    const script = decoded(element.content)
      .replace(/\r\n?/g, '\n')
      .replace(/[ \t]{0,8}(?:\\|(?<=&&|\|))\n\s*/g, ' ');
    const lines = script.split('\n').map((line) => line.trim());
    const commands = lines.every((line) => readScript(line).valid)
      ? lines.filter((line) => /^[^#]/.test(line))
      : [script];
    const words = located(element.content);
    const isCommand = /^[a-z.(!/[]|^\w+=/.test(script) && !hasProse(script);
    finds.stated.push({ ...element.content, ...(isCommand ? { commands } : { words }) });
  }
  for (const name of ['verify', 'verification', 'acceptance_criteria', 'done']) {
    for (const line of elementsIn(plan, name, unit).flatMap(({ content }) => linesOf(content))) {
      if (around(automated, line.start)) continue;
      const words = located(line);
      const commands = isBareCommand(decoded(line)) ? [decoded(line)] : undefined;
      if (commands) finds.stated.push({ ...line, commands });
      else if (name === 'verify' || readCriterion(plan, words).checks.length > 0) finds.stated.push({ ...line, words });
      else finds.unchecked.push(line);
    }
  }
  finds.stated.sort((a, b) => a.start - b.start);
  return finds;
}
