import { writtenPassages } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import { leadsOf, wholeMention } from './mentions';
import { answersOf } from './notes';
import { referenceFinder } from './references';
import type { Mention } from './types';
import { workstreamsOf } from './workstreams';

/** What the map lists: its "Repository" column, or else each entry that names a path or a workstream's repository. */
export function repositoriesOf(context: PlanContext): readonly Mention[] {
  const noted = answersOf(context, 'ecosystem-map', 'repository');
  const passages = writtenPassages(context, 'ecosystem-map');
  if (noted.length > 0 || passages.length === 0) return noted;
  const find = referenceFinder(workstreamsOf(context));
  return leadsOf(passages)
    .filter((each) => each.inline.code.length > 0 || find(each).length > 0)
    .map(wholeMention);
}
