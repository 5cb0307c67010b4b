import { describe, expect, it } from 'vitest';
import { asPlan, checkPlanAgainstCode, planCheckSummary } from '../../../../shared/workflows/audit-report/plan-check';
import { undeclaredWriter } from '../../../../shared/workflows/audit-report/plan-check/rule';
import { DEFAULT_CONFIG } from '../../../../shared/core/default-config';
import { audit, placesOf } from '../../code/audit/audit';

const { bad, good } = undeclaredWriter.example;
const checked = (text, files = bad, config = DEFAULT_CONFIG) =>
  checkPlanAgainstCode(asPlan({ path: 'plan.md', text, config }), audit(files));

const stateful = (body) => `---\nplanwarden: stateful\n---\n\n# Plan\n\n## Ownership Model\n\n${body}\n`;
const generic = (body) => `# Plan: clock\n\n${body}\n\n- [ ] Do it\n`;
const matrix = (owner, more = '') =>
  `---\nplanwarden: audit\n---\n\n## Conflict Matrix\n\n| Variable | Owner | Logic Location | Redundancy | Risk |\n| - | - | - | - | - |\n| \`gameClock\` | ${owner} | playback.js | No | Low |\n\n${more}\n`;
const OWNS = '- The playback controller owns the game clock.';

it('shows both places for its own example, and nothing once the code is mended', () => {
  const { findings } = checked(bad['plan.md']);
  expect(findings).toMatchObject([{ rule: 'source/undeclared-writer', severity: 'warning', file: 'plan.md', line: 3 }]);
  expect(findings[0].message).toContain('`Scoreboard` writes `gameClock`');
  expect(placesOf(findings[0].related)).toEqual(['playback.js:4', 'scoreboard.js:4']);
  expect(checked(good['plan.md'], good)).toEqual({ claims: 1, matched: 1, unmatched: [], silenced: 0, findings: [] });
});

describe('reports the other writer', () => {
  it.each([
    stateful(OWNS),
    stateful(OWNS).replaceAll('\n', '\r\n'),
    stateful('- `PlaybackController` is the single writer of `gameClock`.'),
    stateful('- The game clock is written only by the Playback Controller.'),
    stateful('- Game clock owner: the controller.'),
    stateful('| State | Owner |\n| - | - |\n| `useMatch.gameClock` | `playback.js` |'),
    stateful(`${OWNS}\n- The scoreboard mirrors the game clock.`),
    generic(`## Ownership\n\n${OWNS}`),
    generic('Only the playback controller writes the game clock.'),
    generic('`PlaybackController` is the sole owner of `gameClock`.'),
    generic('The game clock is owned exclusively by the playback controller.'),
    generic('- [x] Make the playback controller the only writer of the game clock.'),
    matrix('Playback controller'),
  ])('%j', (text) => {
    expect(checked(text)).toMatchObject({ claims: 1, matched: 1, findings: [{ severity: 'warning' }] });
    expect(checked(text, good)).toMatchObject({ matched: 1, findings: [] });
  });

  it("that calls a store's setter", () => {
    const viaSetter = (text) => text.replace(/setState\(\{ gameClock: (\w+) \}\)/, 'getState().setClock($1)');
    const store = `import { create } from 'zustand';
export const useMatch = create((set) => ({ gameClock: 0, setClock: (gameClock) => set({ gameClock }) }));`;
    const [faulty, sound] = [bad, good].map((files) => ({
      'store.js': store,
      'playback.js': viaSetter(files['playback.js']),
      'scoreboard.js': viaSetter(files['scoreboard.js']),
    }));
    expect(placesOf(checked(stateful(OWNS), faulty).findings[0].related)).toEqual(['playback.js:4', 'scoreboard.js:4']);
    expect(checked(stateful(OWNS), sound)).toMatchObject({ matched: 1, findings: [] });
    expect(checked(stateful('- `useMatch` is the only writer of the game clock.'), faulty)).toMatchObject({
      matched: 1,
      findings: [],
    });
  });

  it('where the owner does not write at all', () => {
    const files = { ...bad, 'playback.js': bad['playback.js'].replace('gameClock: time', 'speed: time') };
    expect(checked(stateful(OWNS), files).findings).toHaveLength(1);
  });

  it("as advice for a roadmap's open step, and as a warning once it is ticked", () => {
    const plan = (box) =>
      matrix(
        'Controller + Scoreboard',
        `## Sovereignty Roadmap\n\n- [${box}] Make the controller the sole owner of \`gameClock\`.`,
      );
    expect([' ', 'x'].map((box) => checked(plan(box)).findings.map(({ severity }) => severity))).toEqual([
      ['info'],
      ['warning'],
    ]);
  });
});

describe('is silent', () => {
  it.each([
    stateful(`${OWNS}\n- Startup owner: the scoreboard.`),
    stateful(`${OWNS}\n- In rehearsal mode the scoreboard owns the game clock.`),
    stateful('- In live mode the playback controller owns the game clock.'),
    stateful(`${OWNS} <!-- planwarden-disable-line source/undeclared-writer -->`),
    generic('The playback controller writes the game clock.'),
    generic('Today only the playback controller writes the game clock.'),
    generic('If only the playback controller writes the game clock, tests get simpler.'),
    generic('The playback controller is not the only writer of the game clock.'),
    generic('The playback controller only writes the game clock on a seek.'),
    generic('The playback controller writes the game clock only on a seek.'),
    generic('## Alternatives considered\n\nThe playback controller alone owns the game clock.'),
    matrix('Controller + Scoreboard'),
  ])('%j', (text) => expect(checked(text).findings).toEqual([]));

  it('when the rule is turned off', () => {
    expect(checked(stateful(OWNS), bad, { ...DEFAULT_CONFIG, rules: { 'source/*': 'off' } }).findings).toEqual([]);
  });

  it("about a helper in the owner's own file", () => {
    const files = {
      ...good,
      'playback.js': `${good['playback.js']}function rewind() { useMatch.setState({ gameClock: 0 }); }`,
    };
    expect(checked(stateful(OWNS), files)).toMatchObject({ matched: 1, findings: [] });
  });
});

describe('says what it could not match', () => {
  const setter = `import { create } from 'zustand';
export const useMatch = create((set) => ({ gameClock: 0, tick: () => set((s) => ({ gameClock: s.gameClock + 1 })) }));`;
  it.each([
    ['- The playback controller owns the clock.', bad, 'no variable'],
    ['- The playback controller owns the shot clock.', bad, 'no variable'],
    ['- The referee owns the game clock.', bad, 'no component'],
    ['- `useMatch` owns the game clock.', bad, 'only hold it'],
    ['- The referee owns the game clock.', { ...bad, 'other.js': bad['store.js'] }, 'several variables'],
    [OWNS, { ...good, 'store.js': setter }, 'setter'],
  ])('%s', (claim, files, reason) => {
    const check = checked(stateful(claim), files);
    expect(check).toMatchObject({ findings: [], unmatched: [{ line: 9, message: expect.stringContaining(reason) }] });
    expect(planCheckSummary(check)).toBe('Matched 0 of 1 ownership claim to the code.');
  });
});

it.each([
  ['The webview owns the scene.', 'no variable of that name'],
  ['While it is open, the webview owns the scene.', 'only for "While it is open"'],
  ['The webview owns the scene. In preview mode the host owns the scene.', 'lets "host" write it too'],
])('reads the claim that a check reads in %j, and says why it was not judged', (model, reason) => {
  expect(checked(stateful(model))).toMatchObject({
    claims: 1,
    unmatched: [{ message: expect.stringContaining(reason) }],
  });
});
