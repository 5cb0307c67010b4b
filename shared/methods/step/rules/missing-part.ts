import type { Fix, PlanContext, Rule } from '../../../core/types';
import { replace } from '../../../base/edits';
import { baseName, folderOf, isMarkdownPath } from '../../../base/paths';
import { isUnwritten } from '../../../document/placeholders';
import { quote } from '../../../base/quote';
import { sampleBlock, sampleIndex } from './support/samples';
import { removal } from './support/tags';
import { type Part, wholePlan } from '../../../core/whole-plan';

export const missingPart: Rule = {
  id: 'step/missing-part',
  severity: 'error',
  kinds: ['step'],
  summary: 'Every file in an index exists and holds at least one block.',
  why: "Paths are relative to the index. CVM stops at the first part that is missing or has no block. The rule runs with `--no-workspace` too, since the parts are the plan's own text.",
  example: {
    path: 'plans/index.md',
    files: { 'plans/01-fax.md': sampleBlock() },
    bad: sampleIndex('- 01-faxes.md'),
    good: sampleIndex('- 01-fax.md'),
  },
  *check(context) {
    const { role, parts } = wholePlan(context);
    if (role !== 'index') return;
    for (const part of parts) {
      const { entry, name, file } = part;
      if (file?.plan.tagged.steps.length === 0) {
        yield {
          span: entry.words,
          message: `The part ${quote(name)} has no block. Add one, or take the file off this list.`,
        };
      }
      if (file) continue;
      const state = context.ownFiles?.stat(part.path) ?? 'unknown';
      // Only a compiler has to insist on what an editor cannot see.
      if (state === 'unknown' || isUnwritten(entry.words.inline)) continue;
      const problem = state === 'missing' ? 'does not exist' : 'cannot be read as a plan';
      yield {
        span: entry.words,
        message: `The part ${quote(name)} ${problem}. Paths are relative to this file; correct it, or create the file.`,
        fixes: [
          ...renamings(context, part, parts),
          { title: 'Take it off the list', edits: [removal(context.plan, entry)] },
        ],
      };
    }
  },
};

/** Offers the unlisted files beside it that share its number or its words. */
function renamings({ plan, path, ownFiles }: PlanContext, part: Part, parts: readonly Part[]): Fix[] {
  const listed = new Set([path, ...parts.map((other) => other.path)].map(baseName));
  const piecesOf = (name: string): string[] => /^(\d*)[-_ ]?(.*?)(?:\.\w+)?$/.exec(name.toLowerCase())?.slice(1) ?? [];
  const wanted = piecesOf(baseName(part.path));
  const folder = part.name.slice(0, -baseName(part.path).length);
  return (ownFiles?.list(folderOf(part.path)) ?? [])
    .filter((name) => isMarkdownPath(name) && !listed.has(name))
    .filter((name) => piecesOf(name).some((piece, index) => piece !== '' && piece === wanted[index]))
    .slice(0, 3)
    .map((name) => ({ title: `Change to ${folder}${name}`, edits: [replace(plan, part.entry.words, folder + name)] }));
}
