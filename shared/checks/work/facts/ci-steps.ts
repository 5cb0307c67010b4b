/** The checks that CI ran before the work and surely runs no more. */

import type { PlanContext } from '../../../core/types';
import type { Site } from '../../../core/work';
import { removalsOf } from './asked';
import { isProse, isSample } from './kinds';
import { changedLines, type Line, linesOf } from './lines';

const CI_FILE = /(?:^|\/)(?:\.gitlab-ci|\.(?:github\/workflows|circleci)\/[\w.-]+)\.ya?ml$/;
const TASK_FILE = /(?:^|\/)(?:package\.json|Makefile|[Jj]ustfile|tox\.ini|noxfile\.py|[\w.-]+\.(?:sh|ya?ml))$/;
const STEP = /^(?:- )?(?:(?:run|command|script): )?/;
const RUNS_CHECK =
  /^(?:(?:p?npm|npx|yarn|bunx?|deno|make|just|cargo|go|dotnet|uv|poetry|python3?|mvn|\.\/gradlew) (?:run |exec |-m )?(test|lint|type-?check|clippy|vet)|(?:\w+ (?:run |exec |-m )|npx |bunx )?(pytest|vitest|jest|eslint|tsc|mypy|ruff|golangci-lint))(?![\w.=/-])/;

/** A plan that takes a step, a job or the check itself away has asked for it. */
export function droppedSteps(context: PlanContext): (Site & { readonly command: string })[] {
  const changes = (context.work?.changes ?? []).filter(
    ({ path }) => TASK_FILE.test(path) && !isProse(path) && !isSample(path),
  );
  const workflows = changes.filter(({ path, after }) => CI_FILE.test(path) && after !== undefined);
  if (workflows.length === 0) return [];
  const active = (lines: readonly Line[]): Line[] => lines.filter(({ text }) => !text.startsWith('#'));
  const added = changes.flatMap((change) =>
    active(changedLines(change).added).map(({ text }) => ({ text, isInCi: CI_FILE.test(change.path) })),
  );
  // Any new command or action may run the check under another name.
  if (added.some(({ text, isInCi }) => isInCi && /^(?:- )?(?:run|uses|command|script):|^(?:- )?[^:]+$/.test(text)))
    return [];
  return workflows.flatMap((change) => {
    const all = linesOf(change.after);
    const commands = active(all).map(({ text }) => text.replace(STEP, ''));
    return active(changedLines(change).removed).flatMap(({ text, line }) => {
      const command = text.replace(STEP, '');
      const name = RUNS_CHECK.exec(command)?.findLast(Boolean);
      if (!name) return [];
      const isKept =
        commands.some((other) => RUNS_CHECK.exec(other)?.includes(name)) ||
        added.some((other) => other.text.includes(name));
      const isAsked = removalsOf(context).some(
        (sentence) =>
          sentence.includes(command) ||
          /\b(?:CI|workflows?|jobs?|pipeline)\b|\w step\b/.test(sentence) ||
          (name !== 'test' && sentence.toLowerCase().includes(name)),
      );
      return isKept || isAsked ? [] : { file: change.path, line: Math.min(line, all.length), command };
    });
  });
}
