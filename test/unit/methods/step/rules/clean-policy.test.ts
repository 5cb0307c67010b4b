import { expect, it } from 'vitest';
import { cleanPolicy as rule } from '../../../../../shared/methods/step/rules/clean-policy';
import { sampleBlock } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix, findingsOf } from '../../../../support/rules';

const planWith = (mission) => `<mission>\n${mission}\n</mission>\n\n${sampleBlock()}`;

it.each([
  'Checks: `go vet ./...` and `go test ./...`, both at 0/0.',
  'make lint and make test must give zero errors and zero warnings.',
  'After each step `./scripts/verify.sh` ends without errors or warnings.',
  'Run these; warnings count as failures:\n\n```sh\ndotnet build\ndotnet test\n```',
  'Gates, with no errors and no warnings:\n- `mix compile`\n- `mix test`',
  'Verify with `bundle exec rspec` and `bundle exec rubocop`: 0 failures, 0 offenses.',
  'The only check is `node scripts/smoke.js`, at 0 errors / 0 warnings.',
  'The site is plain HTML with no build system and no tests.',
  '[TODO: the checks]',
  'The project has neither tests nor a linter.',
  'Verify with bazel test //... and expect no warnings.',
  'Test command: python -Wa manage.py test. None of its runs prints a warning.',
])('accepts: %s', (mission) => {
  checkDiagnostics(rule, planWith(mission));
});

it.each([
  'Retire the fax.',
  'Retire the fax, at 0 errors and 0 warnings.',
  'Install with `npm ci`.',
  '`npm test` must pass.',
])('reports: %s', (mission) => {
  checkDiagnostics(rule, planWith(mission).replace('<mission>', '«<mission>»'));
});

it("writes the project's real checks and no other", () => {
  const policy =
    'Clean policy: `npm test` must end with 0 errors and 0 warnings after every step, with no test skipped.';
  const files = { 'package.json': '{"scripts":{"test":"node --test"}}' };
  checkFix(rule, planWith('Retire the fax.'), planWith(`Retire the fax.\n\n${policy}`), { files });
  expect(findingsOf(rule, planWith('Retire the fax.'))[0].fixes[0].edits[0].text).toContain('[TODO: ');
});

it.each(['`npm test` must come back clean.', 'The checks are buf breaking and vale, at 0 errors / 0 warnings.'])(
  'only advises where the policy may be there in other words: %s',
  (mission) => {
    expect(findingsOf(rule, planWith(mission)).map(({ severity }) => severity)).toEqual(['info']);
  },
);

it('holds a TDDAB plan to the policy only if its criteria take up the bar', () => {
  const severityWith = (success) => {
    const plan = `<mission>\nAdd coupons.\n</mission>\n\n${sampleBlock({ actions: '- test: adds one', success })}`;
    return findingsOf(rule, plan)[0].severity;
  };
  expect(severityWith('- [ ] A coupon lowers the total')).toBe('info');
  expect(severityWith('- [ ] The checks are at 0/0')).toBe('warning');
});
