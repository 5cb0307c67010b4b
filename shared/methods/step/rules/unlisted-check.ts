import { insert } from '../../../base/edits';
import { listed } from '../../../base/quote';
import { projectChecks, type ProjectCheck } from '../../../checks/commands/facts';
import { parseShell } from '../../../checks/shell/shell';
import type { Rule } from '../../../core/types';
import { wholePlan } from '../../../core/whole-plan';
import { missionChecks } from '../facts';
import { commandsIn, signaturesOf } from '../facts/checks';
import { samplePlan } from './support/samples';

/** The checks then belong to another folder's project. */
const RUNS_ELSEWHERE =
  /\bcd \S|--(?:prefix|filter|cwd|workspace|manifest-path)\b| -[wCF] \S|\b(?:run|runs|from|inside) (?:(?:them|it|all|everything) )?(?:from |in )?[\w.-]{1,40}\//;

/** `build` and `typecheck` are often one check under two names. */
const ONLY_COMPILER = /^tsc(?: [^&|;]*)?$/;

export const unlistedCheck: Rule = {
  id: 'step/unlisted-check',
  severity: 'warning',
  kinds: ['step'],
  summary: 'The mission lists every check that the project has.',
  why: "A check that the mission leaves out can break unnoticed until the plan is done. The rule compares the mission with the scripts and targets at the workspace's root. It is silent when the mission's checks belong to another project, or include one such as `make ci` that may run the others. Of two scripts that run `tsc`, one is enough.",
  example: {
    files: { 'package.json': '{ "scripts": { "lint": "eslint .", "test": "node --test" } }' },
    bad: samplePlan(),
    good: samplePlan().replace('`npm test` must', '`npm run lint` and `npm test` must'),
  },
  *check(context) {
    const { plan, workspace } = context;
    const { mission, role } = wholePlan(context);
    const checks = missionChecks(context);
    if (!workspace || !mission || role === 'part' || checks.length === 0) return;
    const { inline } = mission.content;
    if (checks.some(({ kind }) => !kind) || RUNS_ELSEWHERE.test(inline.text)) return;
    const named = new Set([...commandsIn(inline).flatMap(signaturesOf), ...checks.map(({ signature }) => signature)]);
    const isNamed = ({ command }: ProjectCheck): boolean =>
      parseShell(command)
        .flatMap(signaturesOf)
        .some((each) => named.has(each));
    const real = projectChecks(workspace);
    const given = real.filter(isNamed);
    const compiles = given.some(({ script = '' }) => /\btsc\b/.test(script));
    const missing = real
      .filter((each) => !given.includes(each) && given.some(({ source }) => source === each.source))
      .filter(
        ({ kind, script = '' }) =>
          !checks.some((check) => check.kind === kind) && !(compiles && ONLY_COMPILER.test(script)),
      );
    if (missing.length === 0) return;
    const commands = listed(missing.map(({ command }) => `\`${command}\``));
    // A script is the team's own word that the check matters; a language's built-in tool is not.
    const isOwn = missing.some(({ source }) => /package\.json|file$/i.test(source));
    const edit = insert(plan, mission.content.end, ` ${commands} must end with 0 errors and 0 warnings too.`);
    yield {
      span: mission.open,
      ...(!isOwn && { severity: 'info' }),
      message: `The project also has ${commands} (${missing[0]?.source}), which the mission leaves out. List it with the other checks.`,
      fixes: [{ title: `Add ${commands}`, edits: [edit] }],
    };
  },
};
