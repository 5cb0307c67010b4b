import path from 'node:path';
import { advisorBrief, type Brief, type BriefKind, writeBriefs } from '../../../shared/workflows/ecosystem/briefs';
import { handOff } from '../../../shared/workflows/ecosystem/hand-off';
import { type MapChange, mapIntoPlan } from '../../../shared/workflows/ecosystem/map/into-plan';
import { mapMarkdown } from '../../../shared/workflows/ecosystem/map/markdown';
import type { EcosystemMap } from '../../../shared/workflows/ecosystem/map/types';
import { isLessonPath, LESSON_TEMPLATE, newEcosystemPlan } from '../../../shared/workflows/ecosystem/new-plan';
import {
  type FactStatus,
  factStatuses,
  NOTHING_TO_PIN,
  pinFacts,
  type Pinning,
} from '../../../shared/workflows/ecosystem/pins';
import { findWorkstream, workstreamTitle } from '../../../shared/workflows/ecosystem/plan-parts';
import { assertWithinLimits } from '../../../shared/core/limits';
import type { PlanContext } from '../../../shared/core/types';
import { workstreamsOf } from '../../../shared/methods/ecosystem/facts';
import { storedPinsOf } from '../../../shared/methods/ecosystem/pins';
import { pinFaultMessage } from '../../../shared/records/pins/file';
import { parsePlan } from '../../../shared/document/parse';
import { ecosystemPlansIn, mapEcosystem } from '../../node/ecosystem/map';
import { writePins } from '../../node/ecosystem/pin-file';
import { relativePath } from '../../node/disk/paths';
import { Project } from '../../node/project';
import type { DocumentRef, Progress } from '../messages';
import type { Service, Session } from '../session';

const NO_MAP: EcosystemMap = {
  repositories: [],
  dependencies: [],
  installed: [],
  notes: ['No folder is open, so nothing was mapped.'],
};

interface BriefRequest {
  readonly kind: BriefKind;
  readonly document: DocumentRef | undefined;
  readonly workstream?: string;
}

function ecosystemPlan(session: Session, document: DocumentRef): PlanContext {
  const { context } = session.open(document);
  if (context?.kind === 'ecosystem') return context;
  throw new Error(`${document.name} is no ecosystem plan. Use Set Plan Kind, or start one with New Ecosystem Plan.`);
}

/** Reads the cited files afresh, since the watcher may not yet have told of a change. */
function planWithEvidence(session: Session, document: DocumentRef): PlanContext {
  session.filesChanged([], [session.open(document).root ?? document.name]);
  const context = ecosystemPlan(session, document);
  const { fault } = storedPinsOf(context);
  if (fault) throw new Error(pinFaultMessage(document.name, fault));
  if (!context.workspace) throw new Error('Open the folder that the plan is about, so that its citations can be read.');
  return context;
}

/** Paths in the map start from the plan's own root. */
function mapAround(
  session: Session,
  document: DocumentRef | undefined,
  onProgress: (progress: Progress) => void,
): Promise<EcosystemMap> {
  const project = session.projectFor(document && session.open(document).root) ?? session.projectFor();
  if (!project) return Promise.resolve(NO_MAP);
  const { root, folders } = project;
  const context = document && session.open(document).context;
  return mapEcosystem({
    root,
    folders,
    plans: context ? [context] : ecosystemPlansIn(project),
    mayCallGit: session.environment.trusted,
    onProgress,
  });
}

export const ecosystemServices = {
  /** Retrospectives in the workspace, as absolute paths. */
  findLessons({ environment }: Session): string[] {
    const inFolder = (folder: string): string[] =>
      new Project(folder, { mayCallGit: environment.trusted })
        .markdownIn(folder)
        .filter((file) => isLessonPath(relativePath(folder, file)));
    return [...new Set(environment.folders.flatMap(inFolder))];
  },

  lessonTemplate: (): string => LESSON_TEMPLATE,

  newEcosystemPlan(
    session: Session,
    { lesson, decisions }: { lesson: DocumentRef; decisions: readonly string[] },
  ): string {
    assertWithinLimits(lesson.text, () => parsePlan(lesson.text));
    const project = session.projectFor();
    const { file, name } = lesson;
    const place = file && project?.holds(file) ? relativePath(project.root, file) : path.basename(name);
    return newEcosystemPlan({ path: place, document: parsePlan(lesson.text) }, decisions);
  },

  async mapEcosystem(
    session: Session,
    document: DocumentRef | undefined,
    report: (progress: Progress) => void,
  ): Promise<{ map: EcosystemMap; markdown: string }> {
    const map = await mapAround(session, document, report);
    return { map, markdown: mapMarkdown(map) };
  },

  mapIntoPlan(session: Session, { document, map }: { document: DocumentRef; map: EcosystemMap }): MapChange {
    return mapIntoPlan(ecosystemPlan(session, document), map);
  },

  async writeBriefs(
    session: Session,
    { kind, document, workstream }: BriefRequest,
    report: (progress: Progress) => void,
  ): Promise<Brief[]> {
    const { context, result } = document ? await session.analyse(document) : {};
    const findings = result?.().findings ?? [];
    if (kind === 'advisor' && context && context.kind !== 'ecosystem') return [advisorBrief({ findings }, context)];
    if (document) ecosystemPlan(session, document);
    return writeBriefs(kind, { map: await mapAround(session, document, report), context, findings, workstream });
  },

  pinFacts(
    session: Session,
    { document, accepted, asCited }: { document: DocumentRef; accepted: readonly string[]; asCited?: boolean },
  ): Omit<Pinning, 'pins'> & { file: string } {
    if (!document.file) throw new Error('Save the plan first, since its pins are kept in a file beside it.');
    const { pins, ...outcome } = pinFacts(planWithEvidence(session, document), accepted, asCited);
    // A plan whose facts are cut out for a moment keeps its pins.
    if (pins.length === 0) throw new Error(NOTHING_TO_PIN);
    return { ...outcome, file: writePins(document.file, pins) };
  },

  recheckFacts(session: Session, document: DocumentRef): FactStatus[] {
    return factStatuses(planWithEvidence(session, document));
  },

  listWorkstreams(session: Session, document: DocumentRef): { title: string; facts: string }[] {
    return workstreamsOf(ecosystemPlan(session, document)).map((each) => ({
      title: workstreamTitle(each),
      facts: [each.depth, each.repo].filter(Boolean).join(' · '),
    }));
  },

  handOff(session: Session, { document, workstream }: { document: DocumentRef; workstream: string }): string {
    const context = ecosystemPlan(session, document);
    return handOff(context, findWorkstream(context, workstream));
  },
} satisfies Record<string, Service>;
