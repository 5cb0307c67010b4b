import type { Rule } from '../../engine/types';
import { called, writtenWorkstreams } from './written';

export const deepWithoutFiles: Rule = {
  id: 'ecosystem/deep-without-files',
  severity: 'warning',
  kinds: ['ecosystem'],
  summary: 'A deep workstream names the files that it changes.',
  why: "Deep means that somebody can start work without exploring the repository again. The repository's own path is not enough.",
  example: {
    bad: '## Workstream A: Clock (deep)\n\nTake the time from each server reply. Test: drift is corrected.\n',
    good: '## Workstream A: Clock (deep)\n\nTake the time from each reply in `firmware/net.c`. Test: drift is corrected.\n',
  },
  *check(context) {
    for (const workstream of writtenWorkstreams(context)) {
      if (workstream.depth !== 'deep' || workstream.files.length > 0) continue;
      yield {
        span: workstream.label,
        message: `No file is named in ${called(workstream)}, which is deep. List the files to create or change, or mark it as roadmap.`,
      };
    }
  },
};
