import type { PlanContext } from '../../core/types';
import { citationsOf, resolveCitation } from '../../checks/citations/facts';
import { projectChecks } from '../../checks/commands/facts';
import type { Workstream } from '../../methods/ecosystem/facts';
import { baseName, folderOf } from '../../base/paths';
import { textAt, within } from '../../base/spans';
import { listed } from '../../base/quote';
import { renderTaggedPlan } from '../../methods/step/template';
import { backgroundOf, belongsTo, factLines, neighboursOf, saidIn, workstreamTitle } from './plan-parts';
import { stepsOf } from './workstream-steps';
import { bullets, code, escaped, fenced } from '../../base/markdown';

/** A step plan for one workstream. Its paths and commands start from the same root as the ecosystem plan's. */
export function handOff(context: PlanContext, workstream: Workstream): string {
  const title = escaped(workstreamTitle(workstream));
  const folder = repositoryFolder(context, workstream);
  return renderTaggedPlan({
    title,
    mission: missionOf(context, workstream, folder),
    checks: checksIn(context, folder),
    steps: stepsOf(context, workstream, title),
  });
}

function missionOf(context: PlanContext, workstream: Workstream, folder: string | undefined): string {
  const repository = folder || workstream.repo;
  const before = neighboursOf(context, workstream).before.map((each) => escaped(workstreamTitle(each)));
  const lists = {
    'Context and locked decisions': backgroundOf(context),
    'Verified facts': factLines(context),
    'Invariants, which must hold after every step': saidIn(context, 'cross-cutting'),
    'The proof of the whole plan, once all its workstreams are done': saidIn(context, 'definition-of-done'),
  };
  return [
    [
      `This plan carries out one workstream of the ecosystem plan ${code(context.path)}: ${escaped(workstreamTitle(workstream))}.`,
      ...(repository ? [`The work is in ${code(repository)}.`] : []),
      ...(before.length > 0 ? [`It starts only after ${listed(before)}.`] : []),
    ].join(' '),
    ...Object.entries(lists).flatMap(([label, lines]) => (lines.length > 0 ? `${label}:\n${bullets(lines)}` : [])),
    ...within(context.plan.code, workstream).map(
      ({ body, language }) => `From the workstream:\n\n${fenced(textAt(context.plan, body), language)}`,
    ),
  ].join('\n\n');
}

/** The folder that the workstream names, or else the project that holds its first file. */
function repositoryFolder(context: PlanContext, workstream: Workstream): string | undefined {
  const { workspace } = context;
  const { repo } = workstream;
  if (!workspace) return undefined;
  const root = workspace.roots.find((each) => baseName(each) === repo);
  if (root) return root;
  const named = repo === undefined ? undefined : resolveCitation(context, { path: repo });
  if (named?.status === 'found' && named.type === 'folder') return named.path;
  const isProject = (folder: string): boolean =>
    workspace.roots.includes(folder) ||
    workspace.list(folder).includes('.git') ||
    projectChecks(workspace, folder).length > 0;
  const holder = (folder: string): string => (!folder || isProject(folder) ? folder : holder(folderOf(folder)));
  const [first] = citationsOf(context).flatMap((citation) => {
    if (!belongsTo(workstream, citation)) return [];
    const resolution = resolveCitation(context, citation);
    return resolution.status === 'found' ? resolution.path : [];
  });
  return first === undefined ? undefined : holder(first);
}

function checksIn({ workspace }: PlanContext, folder: string | undefined): string[] {
  // A name that the shell would read as more than a name gets no command.
  if (!workspace || folder === undefined || !/^[\p{L}\p{N} ._/@+-]*$/u.test(folder)) return [];
  const change = folder && `cd ${folder.includes(' ') ? `"${folder}"` : folder} && `;
  return projectChecks(workspace, folder).map(({ command }) => change + command);
}
