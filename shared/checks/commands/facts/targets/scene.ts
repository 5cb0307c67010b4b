import { joinPath } from '../../../../base/paths';
import { perContext } from '../../../../core/per-context';
import { perWholePlan } from '../../../../core/whole-plan';
import type { PlanContext, Workspace } from '../../../../core/types';
import { fileHistory } from '../../../citations/facts/history';
import { commandThatMakes } from '../../../citations/facts/made-by-commands';
import { companionsOf, earlierTexts } from '../../../citations/facts/neighbours';
import { isMadeByPlan } from '../../../citations/facts/path-facts';
import { citedFile, namesakesOf } from '../../../citations/facts/resolve';
import { filesOf } from '../../../citations/facts/stages';
import { commandLinesOf } from '../../../shell/find';
import type { Scene } from './target';

/** A command that writes a file, as with `cat > a.py <<EOF`, may declare what is in it. */
const saidIn = perContext((context): string => {
  const { plan } = context;
  const lines = commandLinesOf(context).filter(({ commands }) =>
    commands.every(({ outputs, fed }) => !fed || outputs.length === 0),
  );
  const gaps = [...lines, { start: plan.text.length }].map(({ start }, index) =>
    plan.text.slice(lines[index - 1]?.end ?? 0, start),
  );
  const parts = filesOf(context).flatMap((file) => (file.plan === plan ? [] : file.plan.text));
  // Of an earlier plan only the tests count, since it may run the same wrong command.
  const tests = earlierTexts(context).flatMap((text) => text.match(/\b(?:func Test|def test_|class Test)\w+/g) ?? []);
  return [...gaps, ...parts, ...tests, ...companionsOf(context).map(({ text }) => text)].join('\n');
});

const wordsSaid = perContext(
  (context) => new Set([...saidIn(context).split(/\W+/), ...saidIn(context).split(/[^\w-]+/)]),
);

const changedPaths = perWholePlan((context) => [
  ...new Set(
    fileHistory(context).all.flatMap(({ citation, intent, resolution }) =>
      intent === 'mention' &&
      (citation.form === 'command' || (resolution.status !== 'missing' && citation.form !== 'listing'))
        ? []
        : resolution.status === 'found'
          ? resolution.path
          : citation.path,
    ),
  ),
]);

export function sceneOf(context: PlanContext, workspace: Workspace, cwd: string): Scene {
  return {
    workspace,
    cwd,
    find: (path) => namesakesOf(context, path),
    file: (path) =>
      workspace.stat(joinPath(cwd, path)) === 'file' ? joinPath(cwd, path) : citedFile(context, { path }),
    get said() {
      return saidIn(context);
    },
    says: (name) => wordsSaid(context).has(name),
    makes: (path) =>
      isMadeByPlan(context, path) ||
      changedPaths(context).some((changed) => `/${changed}`.includes(`/${path}/`)) ||
      commandThatMakes(context, path, undefined) !== undefined,
    changes: (test) => changedPaths(context).some(test),
  };
}
