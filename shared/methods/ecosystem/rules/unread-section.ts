import { groupBy } from '../../../base/group';
import { unreadSection as unread, type Rows } from '../../../checks/structure/add-table';
import { writtenPassages } from '../../../core/sections';
import type { PlanContext, Problem, Rule } from '../../../core/types';
import { specOf } from '../../../language/sections';
import { buildSequenceOf, workstreamsOf } from '../facts';
import { repositoriesOf } from '../facts/workstreams';
import { finishedSection } from './hollow-section';
import { sequenced } from './sample';
import { unplacedOf } from './written';

function report(context: PlanContext, id: string, what: string, rows: Rows): Problem[] {
  const [section, spec] = [finishedSection(context, id), specOf(context, id)];
  return section && spec && writtenPassages(context, id).length > 0 ? [unread(context, spec, section, what, rows)] : [];
}

export const unreadSection: Rule = {
  id: 'ecosystem/unread-section',
  severity: 'info',
  kinds: ['ecosystem'],
  summary: 'The repositories, the workstreams and their order can be read.',
  why: 'What cannot be read is not checked. Prose is welcome; a table is read exactly, in any language. The fix adds one below the text, filled with what could be read.',
  example: {
    bad: sequenced('Everything that touches the lockers.', 'The screens.'),
    good: sequenced('WS1.', 'WS2. Depends on: WS1'),
  },
  *check(context) {
    const workstreams = workstreamsOf(context);
    const repositories = [...new Set(workstreams.flatMap(({ repo }) => repo ?? []))].map((repository) => ({
      repository,
    }));
    if (repositoriesOf(context).length === 0) yield* report(context, 'ecosystem-map', 'the repositories', repositories);
    if (workstreams.length === 0) yield* report(context, 'workstreams', 'the workstreams', []);
    else if (unplacedOf(context).length * 2 > workstreams.length) {
      const needs = groupBy(buildSequenceOf(context).dependencies, ({ dependent }) => dependent.workstream);
      const rows = workstreams.map((each) => ({
        workstream: each.id,
        depends: [...new Set(needs.get(each)?.map(({ prerequisite }) => prerequisite.text))].join(', '),
      }));
      yield* report(context, 'build-sequence', 'the order of the workstreams', rows);
    }
  },
};
