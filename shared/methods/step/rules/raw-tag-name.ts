import type { Rule } from '../../../core/types';
import { insert } from '../../../base/edits';
import type { Element, Tag } from '../../../document/model';
import { textAt, within } from '../../../base/spans';
import { samplePlan } from './support/samples';
import { elementsOf } from './support/tags';

export const rawTagName: Rule = {
  id: 'step/raw-tag-name',
  severity: 'warning',
  kinds: ['step'],
  summary: 'No tag is nested in another or named in its text with bare angle brackets.',
  why: 'Markdown hides a bare tag name from the reader, and CVM acts on it as soon as an edit moves it to the start of a line. In backticks it is safe.',
  example: {
    bad: samplePlan({ intro: 'No preconditions. See <success> for the checks.' }),
    good: samplePlan({ intro: 'No preconditions. See `<success>` for the checks.' }),
  },
  *check({ plan }) {
    for (const element of elementsOf(plan)) {
      const tags = within(plan.tagged.tags, element.content).filter(({ hiddenIn }) => !hiddenIn);
      const nested = tags.find(standsAlone);
      if (nested) yield { span: nested, message: nestedMessage(nested, element) };
      for (const tag of tags.filter((candidate) => !standsAlone(candidate))) {
        const edits = [insert(plan, tag.start, '`'), insert(plan, tag.end, '`')];
        yield {
          span: tag,
          message: `Put ${textAt(plan, tag).slice(0, 60)} in backticks. Inside <${element.name}>, a bare tag name can be taken for a tag.`,
          fixes: [{ title: 'Put it in backticks', edits, safe: !tag.closing && !tag.startsLine }],
        };
      }
    }
  },
};

const standsAlone = ({ startsLine, endsLine }: Tag): boolean => startsLine && endsLine;

function nestedMessage(tag: Tag, { name }: Element): string {
  return `This ${tag.name} tag is nested in <${name}>, where it is only text. Close </${name}> above it.`;
}
