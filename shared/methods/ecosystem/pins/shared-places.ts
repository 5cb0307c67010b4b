import type { PlanContext } from '../../../core/types';
import type { Citation, LineRange } from '../../../checks/citations/facts';
import { perContext } from '../../../core/per-context';
import { recheckFacts, type Rechecked } from './recheck';

export function lineNumbers({ first, last }: LineRange): string {
  return first === last ? String(first) : `${first}-${last}`;
}

export function placeName({ path, lines }: Citation): string {
  return lines ? `${path}:${lineNumbers(lines)}` : path;
}

/** Groups of different facts whose cited lines overlap, each in the plan's order. */
export const sharedPlaces: (context: PlanContext) => readonly (readonly Rechecked[])[] = perContext((context) => {
  const places = recheckFacts(context)
    .flatMap((each) => {
      const { lines, path } = each.citation;
      return lines ? [{ each, file: each.file ?? path, first: lines.first, last: lines.last }] : [];
    })
    .sort((a, b) => a.file.localeCompare(b.file) || a.first - b.first);
  const groups: { file: string; last: number; members: Rechecked[] }[] = [];
  for (const { each, file, first, last } of places) {
    const group = groups.at(-1);
    if (group?.file !== file || first > group.last) groups.push({ file, last, members: [each] });
    else {
      group.members.push(each);
      group.last = Math.max(group.last, last);
    }
  }
  return groups
    .map(({ members }) => members.sort((a, b) => a.citation.start - b.citation.start))
    .filter((members) => new Set(members.map(({ fact }) => fact)).size > 1);
});
