import type { Progress } from './messages';

const REPORT_EVERY_MS = 100;

/** Goes through some files, and tells how far it is. A short pass tells nothing but its start. */
export function* reporting<T>(files: readonly T[], report: (progress: Progress) => void): Iterable<T> {
  let reportedAt = 0;
  for (const [done, file] of files.entries()) {
    if (Date.now() - reportedAt >= REPORT_EVERY_MS) {
      report({ done, total: files.length, message: `${done} of ${files.length} Markdown files` });
      reportedAt = Date.now();
    }
    yield file;
  }
}
