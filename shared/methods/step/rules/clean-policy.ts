import { insert } from '../../../base/edits';
import { listed } from '../../../base/quote';
import { projectChecks } from '../../../checks/commands/facts';
import type { Rule } from '../../../core/types';
import { wholePlan } from '../../../core/whole-plan';
import { perInline } from '../../../document/inline';
import type { Piece } from '../../../document/model';
import { isUnwritten, placeholder } from '../../../document/placeholders';
import { missionChecks } from '../facts';
import { commandsIn, isChore, maySetBar, statesCleanBar } from '../facts/checks';
import { commandsOf } from '../facts/mission-checks';
import { criteriaOf } from '../facts/texts';
import { samplePlan } from './support/samples';

const BAR = 'must end with 0 errors and 0 warnings after every step, with no test skipped.';
const HAS_NO_TOOLS =
  /\bno (?:build (?:system|step|tool\w*)|automated (?:checks?|tests?)|tooling|toolchain|test (?:suite|runner|command)|(?:real )?checks)\b|\b(?:no|neither|nothing to) (?:an? )?(?:build|compile|tests?|lint(?:er)?)(?:,|,? n?or|,? and no|, no) (?:no |an? )?(?:build|tests?|lint(?:er)?)\b|\bno build\b[^.]{0,40}\btests?\b/i;

const LEADS_TO_COMMAND =
  /\b(?:checks?|gates?|commands?)(?: (?:are|is)|:) (?!(?:at|to|all|the|required|mandatory|green|clean|zero|0|build|lint|tests?)\b)| --?[a-z]{2}|\wlint\b/;

/** A program that we do not know may be the check. */
const mayNameCommand = perInline((inline) => {
  const chores = new Set(commandsIn(inline).flatMap((command) => (isChore(command) ? [command.text] : [])));
  const isProgram = ({ text }: Piece): boolean => !chores.has(text) && /^\.\/|^[a-zA-Z][\w./-]* [\w./:-]/.test(text);
  return LEADS_TO_COMMAND.test(inline.prose) || inline.code.some(isProgram);
});

export const cleanPolicy: Rule = {
  id: 'step/clean-policy',
  severity: 'warning',
  kinds: ['step'],
  wording: true,
  summary: "The mission gives the project's checks as exact commands and demands 0 errors and 0 warnings.",
  why: 'Every step is verified against these commands, so they must be written down once, with the bar that they have to meet. A mission that says the project has no such tools passes. One that may give its commands or its bar in unfamiliar words gets advice. The fix lists only checks that the project really has.',
  example: {
    bad: samplePlan().replace('must end with 0 errors and 0 warnings', 'runs the tests'),
    good: samplePlan(),
  },
  *check(context) {
    const { plan, workspace } = context;
    const { mission, role, steps } = wholePlan(context);
    if (!mission || role === 'part' || isUnwritten(mission.content.inline)) return;
    const { inline, end } = mission.content;
    const checks = commandsOf(missionChecks(context));
    // One tool may be lacking, while the steps hold others to the mission's bar.
    const usesTools = (): boolean =>
      statesCleanBar(inline) &&
      steps.flatMap(criteriaOf).some((line) => statesCleanBar(line) && commandsIn(line).length > 0);
    if (checks.length > 0 ? statesCleanBar(inline) : HAS_NO_TOOLS.test(inline.prose) && !usesTools()) return;
    const real =
      checks.length === 0 && workspace ? projectChecks(workspace).map(({ command }) => `\`${command}\``) : [];
    const commands = listed([...checks, ...real]) || placeholder("the project's checks, as exact commands");
    const isUnsure = maySetBar(inline) && (checks.length > 0 || mayNameCommand(inline));
    // A TDDAB plan is verified by its own tests, unless it takes up the bar itself.
    const isExempt = context.dialect === 'tddab' && ![inline, ...steps.flatMap(criteriaOf)].some(statesCleanBar);
    const gap = mission.open.endsLine ? '\n\n' : ' ';
    yield {
      span: mission.open,
      severity: isExempt || isUnsure ? 'info' : 'warning',
      message:
        checks.length > 0
          ? 'The mission names its checks but not the bar. Demand 0 errors and 0 warnings from each, after every step.'
          : "The mission names no command that verifies a step. List the project's real checks, each at 0 errors and 0 warnings.",
      fixes: [{ title: 'Add the clean policy', edits: [insert(plan, end, `${gap}Clean policy: ${commands} ${BAR}`)] }],
    };
  },
};
