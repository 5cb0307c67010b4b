import type { AuditOptions, AuditResult } from '../../shared/code/audit/types';
import { relativePath } from './disk/paths';
import type { Project } from './project';
import { collectSourceFiles, type SourceFileOptions } from './disk/source-files';

/** Audits the source code in a folder of a project. The TypeScript parser is loaded by the first call. */
export async function auditFolder(
  { root, config, mayCallGit }: Project,
  folder: string,
  options: SourceFileOptions & Pick<AuditOptions, 'onProgress'> = {},
): Promise<AuditResult> {
  const files = collectSourceFiles(root, folder, { ...options, mayCallGit });
  const { auditSource } = await import('../../shared/code/audit');
  return auditSource(files, {
    rules: config.rules,
    folder: relativePath(root, folder),
    onProgress: options.onProgress,
  });
}
