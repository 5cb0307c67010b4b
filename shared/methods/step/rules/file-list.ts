import type { Problem, Rule } from '../../../core/types';
import { replace } from '../../../base/edits';
import type { Plan } from '../../../document/model';
import { baseName } from '../../../base/paths';
import { textAt } from '../../../base/spans';
import { quote } from '../../../base/quote';
import { isReadByCvm, strayRuns } from './support/lists';
import { sampleBlock, sampleIndex } from './support/samples';
import { removal } from './support/tags';
import { type Part, wholePlan } from '../../../core/whole-plan';

export const fileList: Rule = {
  id: 'step/file-list',
  severity: 'error',
  kinds: ['step'],
  summary: '`<files>` stands in index.md and lists each part once, as a hyphen and a bare path.',
  why: "CVM takes the text after `- ` literally, backticks and all, and silently skips any other line with the part that it names. It ignores a part's own list. It accepts an index of any name, so that is only advice.",
  example: {
    path: 'plans/index.md',
    files: { 'plans/01-fax.md': sampleBlock() },
    bad: sampleIndex('* `01-fax.md`'),
    good: sampleIndex('- 01-fax.md'),
  },
  *check(context) {
    const { plan, path } = context;
    const { role, parts } = wholePlan(context);
    const [list] = plan.tagged.files;
    if (!list) return;
    for (const { span, type } of strayRuns(plan, list)) {
      if (type !== 'text' || !/\.\w{2,8}\b/.test(textAt(plan, span))) continue;
      const fix = { title: 'Start the line with "- "', edits: [replace(plan, { ...span, end: span.start }, '- ')] };
      yield { span, message: 'CVM skips this line, and the part with it. Start it with "- ".', fixes: [fix] };
    }
    if (role !== 'index') return;
    if (baseName(path).toLowerCase() !== 'index.md') {
      yield { span: list.open, severity: 'info', message: 'A file with a <files> list is an index. Name it index.md.' };
    }
    yield* faultyEntries(plan, parts);
    for (const { entry, name, file } of parts) {
      if (!file || file.path === path || !file.plan.tagged.files[0]?.entries.length) continue;
      const message = `${quote(name)} has a <files> list of its own, which CVM ignores. List those parts here instead.`;
      yield { span: entry.words, message };
    }
  },
};

function* faultyEntries(plan: Plan, parts: readonly Part[]): Iterable<Problem> {
  const first = new Map<string, Part>();
  for (const part of parts) {
    const { entry, name, path } = part;
    const earlier = first.get(path);
    if (earlier) {
      yield {
        span: entry.words,
        message: `${quote(name)} is listed twice, so each of its ids would be too. Remove one entry.`,
        related: [{ span: earlier.entry.words, message: 'The first entry' }],
        fixes: [{ title: 'Remove this entry', edits: [removal(plan, entry)] }],
      };
      continue;
    }
    first.set(path, part);
    if (isReadByCvm(plan, entry, 'files') && !entry.box && textAt(plan, entry.words) === name) continue;
    const dropsWords = entry.words.inline.text !== name || entry.box !== undefined;
    yield {
      span: entry,
      message: `CVM would not find this part. Write a hyphen and the bare path, on one line: "- ${name.slice(0, 80)}".`,
      fixes: [{ title: 'Write the bare path', edits: [replace(plan, entry, `- ${name}`)], safe: !dropsWords }],
    };
  }
}
