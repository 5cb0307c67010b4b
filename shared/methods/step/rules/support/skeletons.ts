import { placeholder } from '../../../../document/placeholders';

/** What a quick fix writes inside a tag that is missing or empty. */
export const FILLERS = {
  mission: placeholder(
    "the project, what changes, what must keep working, and the project's checks at 0 errors and 0 warnings",
  ),
  intro: placeholder('what this step does, which files it affects and which steps must come first'),
  actions: `- action: ${placeholder('one change, with the full path or the exact command')}`,
  red: `- test: ${placeholder('one behaviour that fails now and passes after this block')}`,
  success: `- [ ] ${placeholder('a command and its result, or another yes-or-no check')}`,
  files: `- ${placeholder('the path of a part, relative to this file')}`,
} as const;

export function skeleton(name: keyof typeof FILLERS): string {
  return `<${name}>\n${FILLERS[name]}\n</${name}>`;
}

export function blockSkeleton(id: string, number: number, type: 'step' | 'tddab'): string {
  const heading = `## ${type === 'step' ? 'Step ' : 'TDDAB-'}${number}: ${placeholder('a title')}`;
  const parts = [heading, skeleton('intro'), skeleton(type === 'step' ? 'actions' : 'red'), skeleton('success')];
  return `<block id="${id}">\n${parts.join('\n\n')}\n</block>`;
}
