import { listed, quote } from '../../../base/quote';
import { textAt } from '../../../base/spans';
import type { PlanContext, Problem, Rule } from '../../../core/types';
import type { Span } from '../../../document/model';
import { nearestNames } from '../../citations/facts/nearest';
import { spansRepositories } from '../../citations/facts/territory';
import { didYouMean, quotePath, SEVERAL_REPOSITORIES } from '../../citations/rules/support';
import { isGuessed, isHedged, runsOf } from '../facts/runs';
import { gapsIn, sceneOf, type Gap } from '../facts/targets';

export const missingTarget: Rule = {
  id: 'workspace/missing-target',
  severity: 'warning',
  kinds: 'all',
  subject: 'work',
  summary: 'A package, test, module, environment or folder that a command selects exists, or the plan adds it.',
  why: 'Such a command fails, or runs nothing and passes, as `pnpm --filter` and `go test -run` do. The rule knows the package filters of pnpm, npm, Yarn and Turborepo; test names in pytest, Vitest, Jest and Go; packages and targets in Go and Cargo; tox environments; extras and groups in uv, Poetry and pip; `python -m`; and `cd`. It is silent where the plan spells out the new name, and gives advice where the plan edits the file that would hold it.',
  example: {
    bad: 'Run `pytest tests/test_cart.py::test_sum`.\n',
    good: 'Run `pytest tests/test_cart.py::test_total`.\n',
    files: { 'tests/test_cart.py': 'def test_total():\n    pass\n' },
  },
  *check(context) {
    const { workspace } = context;
    if (!workspace) return;
    const gaps = new Map<string, { gap: Gap; spans: Span[] }>();
    const sound = new Set<string>();
    for (const { command, line, cwd } of runsOf(context)) {
      const key = `${cwd}\0${command.text}`;
      if (sound.has(key)) continue;
      // In a folder that is not known, only a test in a file that is here is surely this repository's.
      const isHere = cwd !== undefined && workspace.stat(cwd) === 'folder';
      const found = gapsIn(command, sceneOf(context, workspace, isHere ? cwd : '')).filter(
        ({ noun, place }) => isHere || (noun === 'test' && workspace.stat(place) === 'file'),
      );
      if (found.length === 0) sound.add(key);
      for (const gap of found.length > 0 && isHedged(context, line) ? [] : found) {
        const id = `${gap.place}\0${gap.noun}\0${gap.name}`;
        const word = line.spanOf(gap.word);
        const at = textAt(context.plan, word).lastIndexOf(gap.name);
        if (!gaps.has(id)) gaps.set(id, { gap: isGuessed(line) ? { ...gap, sure: false } : gap, spans: [] });
        if (at >= 0) gaps.get(id)?.spans.push({ start: word.start + at, end: word.start + at + gap.name.length });
      }
    }
    for (const { gap, spans } of gaps.values()) {
      const [span, ...others] = spans;
      if (span && !workspace.files()) yield { span, passedOver: 'the workspace has too many files to search' };
      else if (span) yield problemOf(context, gap, span, others);
    }
  },
};

const MAX_LISTED = 6;

function problemOf(
  context: PlanContext,
  { name, place, noun, names, meant, sure }: Gap,
  span: Span,
  others: readonly Span[],
): Problem {
  const real = [...new Set(names)];
  const nearest = meant ? [meant] : nearestNames(name, real);
  const shown = [
    ...real.slice(0, MAX_LISTED).map(quotePath),
    ...(real.length > MAX_LISTED ? [`${real.length - MAX_LISTED} more`] : []),
  ];
  const instead = real.length > 0 ? `It has ${listed(shown, 'and')}. ` : '';
  const isSlip = nearest.length > 0;
  return {
    span,
    severity: sure ? 'warning' : 'info',
    isSlip,
    excuse: !isSlip && spansRepositories(context) && place === 'The workspace' ? SEVERAL_REPOSITORIES : undefined,
    message: `${place} has no ${noun} ${quote(name, 120)}. ${didYouMean(nearest, `${instead}Use one that exists, or say that the plan adds it.`)}`,
    related: others.slice(0, 10).map((other) => ({ span: other, message: 'It is also run here.' })),
    fixes: nearest.map((text) => ({
      title: `Change to ${quotePath(text)}`,
      edits: [span, ...others].map((each) => ({ ...each, text })),
    })),
  };
}
