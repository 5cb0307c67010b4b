/** New plans as text, for the command line and for agents. Nothing is written. What is thrown is for the user. */

import path from 'node:path';
import { assertWithinLimits } from '../../shared/core/limits';
import type { PlanContext } from '../../shared/core/types';
import { parsePlan } from '../../shared/document/parse';
import { template } from '../../shared/engine/templates';
import { storedPinsOf } from '../../shared/methods/ecosystem/pins';
import { pinFaultMessage } from '../../shared/records/pins/file';
import { statefulDraft } from '../../shared/workflows/audit-report/stateful-draft';
import { stepDraft } from '../../shared/workflows/audit-report/step-draft';
import { handOff } from '../../shared/workflows/ecosystem/hand-off';
import { newEcosystemPlan } from '../../shared/workflows/ecosystem/new-plan';
import { findWorkstream } from '../../shared/workflows/ecosystem/plan-parts';
import { auditFolder } from './audit-folder';
import { relativePath } from './disk/paths';
import { causeOf, readTextFile } from './disk/text-file';
import { planAt } from './distinct-plans';
import type { Project } from './project';

/** `lesson` is the absolute path of the retrospective that an ecosystem plan starts from. */
export function newPlan(
  project: Project,
  kind: string,
  { title, lesson }: Record<'title' | 'lesson', string | undefined>,
): string {
  if (lesson === undefined)
    return template(kind, { title: title?.replace(/\s+/g, ' ').trim() || undefined, workspace: project.workspace });
  if (kind !== 'ecosystem' || title !== undefined)
    throw new Error('A lesson goes only with an ecosystem plan, and gives it its title.');
  const { text } = readTextFile(lesson);
  assertWithinLimits(text, () => parsePlan(text));
  const place = project.holds(lesson) ? relativePath(project.root, lesson) : path.basename(lesson);
  return newEcosystemPlan({ path: place, document: parsePlan(text) }, []);
}

/** With its pins readable. */
export function ecosystemPlanAt(project: Project, file: string): PlanContext {
  const context = planAt(project, file);
  if (context.kind !== 'ecosystem')
    throw new Error(`${context.path} is no ecosystem plan. Put "planwarden: ecosystem" in its front matter.`);
  const { fault } = storedPinsOf(context);
  if (fault) throw new Error(pinFaultMessage(context.path, fault));
  return context;
}

export function handOffFrom(project: Project, file: string, workstream: string): string {
  const context = ecosystemPlanAt(project, file);
  return handOff(context, findWorkstream(context, workstream));
}

export function draftFromReport(project: Project, file: string): string {
  const context = planAt(project, file);
  const draft = stepDraft(context);
  if (draft === undefined) throw new Error(`${context.path} has no Sovereignty Roadmap with an open step.`);
  return draft;
}

/** Links start from `home`, the folder that the plan is to lie in. `failures` tell what the draft could not take in. */
export async function draftFromCode(
  project: Project,
  folder: string,
  home = project.root,
): Promise<{ text: string; failures: string[] }> {
  const unread: string[] = [];
  const result = await auditFolder(project, folder, {
    onUnreadable: (file, error) => unread.push(`${file} was not read: ${causeOf(error)}.`),
  });
  if (result.files === 0) throw new Error(`${folder} holds no TypeScript or JavaScript to draft from.`);
  return { text: statefulDraft(result, relativePath(home, project.root)), failures: [...unread, ...result.failures] };
}
