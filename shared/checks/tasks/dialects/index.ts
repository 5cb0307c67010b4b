import type { Dialect } from '../../../core/types';
import { headingName } from '../../../document/headings';
import type { Plan } from '../../../document/model';

const EXECPLAN_HEADINGS = [
  /^purpose and big picture/,
  /^progress$/,
  /^surprises and discoveries/,
  /^decision log/,
  /^outcomes and retrospective/,
  /^plan of work/,
  /^concrete steps/,
  /^idempotence and recovery/,
];

/** The tool whose format a file is in. Some files are wholly in another language, so path and syntax come first. */
export function dialectOf(plan: Plan, givenPath: string): Dialect | undefined {
  const path = `/${givenPath.toLowerCase()}`;
  const headings = plan.sections.map(headingName);
  const hasHeading = (pattern: RegExp): boolean => headings.some((name) => pattern.test(name));
  const tasksLike = (pattern: RegExp): number =>
    plan.tasks.slice(0, 20).filter(({ inline }) => pattern.test(inline.text)).length;
  const opening = plan.text.slice(0, 3000);

  if (plan.frontMatter?.fields.has('todos') || /\/\.cursor\/plans\//.test(path)) return 'cursor';
  if (/\/openspec\/changes\/.*\/tasks\.md$/.test(path)) return 'openspec';
  if (/\/\.kiro\/specs\/.*\/tasks\.md$/.test(path)) return 'kiro';
  if (tasksLike(/^T\d{3}[a-z]?\b/) >= 2 || (hasHeading(/^technical context/) && hasHeading(/^constitution check/)))
    return 'spec-kit';
  if (/\/specs\/\d{3}[^/]*\/(?:tasks|plan)\.md$/.test(path)) return 'spec-kit';
  if (tasksLike(/^\d+(?:\.\d+)?\.? /) >= 2 && /^[ \t]*- [_*]Requirements?: /m.test(plan.text)) return 'kiro';
  if (EXECPLAN_HEADINGS.filter(hasHeading).length >= 4) return 'execplan';
  const hasTaskHeadings = hasHeading(/^task \d/);
  if (/^>.{0,80}REQUIRED SUB-SKILL/im.test(opening) || (hasTaskHeadings && /\/superpowers\/plans\//.test(path)))
    return 'superpowers';
  if (hasTaskHeadings && /\*\*Goal:?\*\*/i.test(opening) && /\*\*(?:Architecture|Tech Stack):?\*\*/i.test(opening))
    return 'superpowers';
  if (/\/\.claude\/plans\/|\/plans\/[a-z]+-[a-z]+ing-[a-z]+(?:-agent-\w+)?\.md$/.test(path)) return 'claude-plan';
  return path.endsWith('.plan.md') ? 'cursor' : undefined;
}
