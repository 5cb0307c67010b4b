import path from 'node:path';
import {
  asPlan,
  checkPlanAgainstCode,
  type PlanCheck,
  planCheckSummary,
} from '../../../shared/workflows/audit-report/plan-check';
import { auditReport } from '../../../shared/workflows/audit-report/report';
import { statefulDraft } from '../../../shared/workflows/audit-report/stateful-draft';
import { stepDraft } from '../../../shared/workflows/audit-report/step-draft';
import { disableFixes, suppressionTest } from '../../../shared/core/suppressions';
import type { Fix } from '../../../shared/core/types';
import { citationsOf, citedFile } from '../../../shared/checks/citations/facts';
import type { Span } from '../../../shared/document/model';
import type { AuditProgress, AuditResult, SourceFinding } from '../../../shared/code/audit/types';
import { auditFolder } from '../../node/audit-folder';
import { relativePath } from '../../node/disk/paths';
import { causeOf } from '../../node/disk/text-file';
import type { DocumentRef, Progress } from '../messages';
import type { Service, Session } from '../session';

export interface AuditJob {
  /** An absolute path. */
  readonly folder: string;
  /** The text of files with unsaved changes, by absolute path. */
  readonly unsaved: ReadonlyMap<string, string>;
}

export interface Audited {
  /** The absolute path that the findings' paths are relative to. */
  readonly root: string;
  /** How many files were audited. */
  readonly files: number;
  /** What could not be read or checked, each as a sentence. */
  readonly failures: readonly string[];
}

type Report = (progress: Progress) => void;

const REPORT_EVERY_MS = 100;
/** Each phase's share of the progress bar, in per cent. */
const PHASES = {
  reading: { from: 0, share: 50, words: 'reading files' },
  modelling: { from: 50, share: 20, words: 'following state and messages' },
  checking: { from: 70, share: 30, words: 'checking' },
};

export const auditServices = {
  async auditSource(
    session: Session,
    job: AuditJob,
    report: Report,
  ): Promise<Audited & { findings: readonly SourceFinding[]; markdown: string }> {
    const { result, audited } = await audit(session, job, report);
    const markdown = auditReport(result, path.basename(job.folder));
    return { ...audited, findings: result.findings, markdown };
  },

  async draftStatefulPlan(session: Session, job: AuditJob, report: Report): Promise<Audited & { markdown: string }> {
    const { result, audited } = await audit(session, job, report);
    // The links of an untitled document start at the first workspace folder.
    const way = relativePath(session.environment.folders[0] ?? audited.root, audited.root);
    return { ...audited, markdown: statefulDraft(result, way) };
  },

  async checkPlanAgainstCode(
    session: Session,
    job: AuditJob & { readonly plan: DocumentRef },
    report: Report,
  ): Promise<Audited & PlanCheck & { summary: string }> {
    const plan = asPlan(session.open(job.plan).input);
    const { result, audited } = await audit(session, job, report);
    const checked = checkPlanAgainstCode(plan, result);
    return { ...audited, ...checked, summary: planCheckSummary(checked) };
  },

  /** The quick fixes that silence a finding of Check Plan Against Code. */
  silencingFixes(session: Session, { plan, ...finding }: { plan: DocumentRef; rule: string; span: Span }): Fix[] {
    return disableFixes(asPlan(session.open(plan).input).plan, finding);
  },

  areSilenced(
    session: Session,
    { plan, places }: { plan: DocumentRef; places: readonly { rule: string; offset: number }[] },
  ): boolean[] {
    const isSuppressed = suppressionTest(asPlan(session.open(plan).input).plan);
    return places.map(({ rule, offset }) => isSuppressed(rule, offset));
  },

  /** Undefined where the document has no roadmap with an open step. */
  draftStepPlan(session: Session, document: DocumentRef): string | undefined {
    const { context } = session.open(document);
    return context && stepDraft(context);
  },

  /** Where one of a plan's own links leads, if that is a file within the roots. The path is absolute. */
  linkedPlace(
    session: Session,
    { document, url }: { document: DocumentRef; url: string },
  ): { file: string; line: number } | undefined {
    const { context, root } = session.open(document);
    if (!context || root === undefined) return undefined;
    const citation = citationsOf(context).find(
      ({ form, pathSpan }) => form === 'link' && isAddressAt(context.plan.text, pathSpan.start, url),
    );
    const file = citation && citedFile(context, citation);
    return file ? { file: path.resolve(root, file), line: citation.lines?.first ?? 1 } : undefined;
  },
} satisfies Record<string, Service>;

/** The whole address, since `a.ts#L4` is also the start of `a.ts#L40`. */
const isAddressAt = (text: string, start: number, url: string): boolean =>
  text.startsWith(url, start) && /[\s)>]/.test(text.charAt(start + url.length));

async function audit(
  session: Session,
  { folder, unsaved }: AuditJob,
  report: Report,
): Promise<{ result: AuditResult; audited: Audited }> {
  const project = session.projectFor(folder);
  if (!project) throw new Error(`${folder} is not in the workspace. Open it, or add it to the workspace.`);
  const unread: string[] = [];
  const found = await auditFolder(project, folder, {
    unsaved: (file) => unsaved.get(file),
    onUnreadable: (file, error) => unread.push(`${file} was not read: ${causeOf(error)}.`),
    onProgress: paced(report),
  });
  const result = { ...found, failures: [...unread, ...found.failures] };
  return { result, audited: { root: project.root, files: result.files, failures: result.failures } };
}

function paced(report: Report): (progress: AuditProgress) => void {
  let reportedAt = 0;
  return ({ phase, done, total }) => {
    if (done > 0 && Date.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = Date.now();
    const { from, share, words } = PHASES[phase];
    report({ done: from + (share * done) / total, total: 100, message: words });
  };
}
