import path from 'node:path';
import { readConfig } from '../../../shared/engine/config';
import { CONFIG_FILE } from '../../../shared/core/default-config';
import { safeEdits } from '../../../shared/engine/fix-all';
import { disableFixes } from '../../../shared/core/suppressions';
import type { Finding, Fix, Kind } from '../../../shared/core/types';
import { citationsOf, citedFile } from '../../../shared/checks/citations/facts';
import { applyEdits, difference } from '../../../shared/base/edits';
import type { Edit, Span } from '../../../shared/document/model';
import { PLACEHOLDER } from '../../../shared/document/placeholders';
import { template } from '../../../shared/engine/templates';
import { checkFiles } from '../checking/check-files';
import { declareKind } from '../checking/declare-kind';
import type { DocumentRef } from '../messages';
import type { Service, Session } from '../session';

export interface CitationLink extends Span {
  /** An absolute path. */
  readonly file: string;
  readonly line: number | undefined;
}

export const checkingServices = {
  checkFiles,

  /** Drops what is remembered of the disk, and returns the documents to check again. */
  forgetDisk(session: Session): string[] {
    return session.filesChanged([CONFIG_FILE], []);
  },

  checkEvenIfOld(session: Session, uri: string): void {
    session.checkEvenIfOld(uri);
  },

  disableFixes(session: Session, args: { document: DocumentRef; findings: Pick<Finding, 'rule' | 'span'>[] }): Fix[] {
    const plan = session.open(args.document).plan();
    return args.findings.flatMap((finding) => disableFixes(plan, finding));
  },

  async fixAll(session: Session, document: DocumentRef): Promise<Edit[]> {
    const { input, checker, result } = await session.analyse(document);
    const edits = safeEdits(result().findings);
    const fixed = edits.length > 0 ? await checker.fix(input) : document.text;
    // Small edits leave the cursor where it is, but fixes that build on others can only be given as one.
    return applyEdits(document.text, edits) === fixed ? edits : [difference(document.text, fixed)];
  },

  /** Where the first placeholder that the edits write will stand once they are applied. */
  firstPlaceholder(_session: Session, edits: readonly Edit[]): Span | undefined {
    let shift = 0;
    for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      const [match] = text.matchAll(PLACEHOLDER);
      if (match) return { start: start + shift + match.index, end: start + shift + match.index + match[0].length };
      shift += text.length - (end - start);
    }
    return undefined;
  },

  declareKind(session: Session, { document, kind }: { document: DocumentRef; kind: Kind | undefined }): Edit[] {
    return declareKind(session.open(document).plan(), kind);
  },

  /** `near` is a file in the project that the plan is for, whose real checks a step plan lists. */
  template(session: Session, { kind, near }: { kind: string; near: string | undefined }): string {
    return template(kind, { workspace: (session.projectFor(near) ?? session.projectFor())?.workspace });
  },

  citationLinks(session: Session, document: DocumentRef): CitationLink[] {
    const { context, root } = session.open(document);
    if (!context || root === undefined) return [];
    return citationsOf(context).flatMap((citation) => {
      // VS Code follows Markdown's own links.
      const file = citation.form === 'link' ? undefined : citedFile(context, citation);
      const { start, end, lines } = citation;
      return file ? { start, end, file: path.resolve(root, file), line: lines?.first } : [];
    });
  },

  /** The faults of a workspace folder's configuration: in `text` while it is being edited, otherwise on disk. */
  configFindings(session: Session, { folder, text }: { folder: string; text: string | undefined }): readonly Finding[] {
    return text === undefined ? (session.projectFor(folder)?.configFindings ?? []) : readConfig(text).findings;
  },
} satisfies Record<string, Service>;
