import type { Rule } from '../../engine/types';
import { projectChecks } from '../../facts/commands';
import { missionChecks, wholePlan } from '../../facts/step';
import { statesCleanBar } from '../../facts/step/checks';
import { insert } from '../../plan/edits';
import { perInline } from '../../plan/inline';
import { isUnwritten, placeholder } from '../../plan/placeholders';
import { listed } from '../quote';
import { samplePlan } from './support/samples';

const BAR = 'must end with 0 errors and 0 warnings after every step, with no test skipped.';
const HAS_NO_TOOLS =
  /\bno (?:build (?:system|step|tool\w*)|automated (?:checks?|tests?)|tooling|toolchain|test (?:suite|runner|command)|(?:real )?checks)\b|\bno build\b[^.]{0,40}\btests?\b/i;

/** The bar may be set in words that we do not know, wherever a mission speaks of warnings or of clean output. */
const maySetBar = perInline(({ prose }) =>
  /\bwarn\w*|\bdiagnostic|\b(?:be|is|are|stays?|remains?|run|come back|exit) (?:\w+ )?(?:clean(?:ly)?|silent|spotless)\b|\bnothing to report\b|\b(?:0|zero|no) (?:findings|issues|violations|problems)\b/i.test(
    prose,
  ),
);
/** A program that we do not know may be the check. */
const mayNameCommand = perInline(
  ({ code, prose }) =>
    /\b(?:checks?|gates?|commands?)(?: (?:are|is)|:) (?!(?:at|to|all|required|mandatory|green|clean|zero|0)\b)| --?[a-z]{2}|\wlint\b/.test(
      prose,
    ) || code.some(({ text }) => /^\.\/|^[a-zA-Z][\w./-]* [\w./:-]/.test(text)),
);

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
    const { mission, role } = wholePlan(context);
    if (!mission || role === 'part' || isUnwritten(mission.content.inline)) return;
    const { inline, end } = mission.content;
    const checks = missionChecks(context).map(({ text }) => text);
    if (checks.length > 0 ? statesCleanBar(inline) : HAS_NO_TOOLS.test(inline.prose)) return;
    const known =
      checks.length > 0
        ? [...new Set(checks)]
        : (workspace ? projectChecks(workspace) : []).map(({ command }) => command);
    const commands =
      listed(known.map((command) => `\`${command}\``)) || placeholder("the project's checks, as exact commands");
    const isUnsure = maySetBar(inline) && (checks.length > 0 || mayNameCommand(inline));
    const gap = mission.open.endsLine ? '\n\n' : ' ';
    yield {
      span: mission.open,
      // A TDDAB plan is verified by its own tests.
      severity: context.dialect === 'tddab' || isUnsure ? 'info' : 'warning',
      message:
        checks.length > 0
          ? 'The mission names its checks but not the bar. Demand 0 errors and 0 warnings from each, after every step.'
          : "The mission names no command that verifies a step. List the project's real checks, each at 0 errors and 0 warnings.",
      fixes: [{ title: 'Add the clean policy', edits: [insert(plan, end, `${gap}Clean policy: ${commands} ${BAR}`)] }],
    };
  },
};
