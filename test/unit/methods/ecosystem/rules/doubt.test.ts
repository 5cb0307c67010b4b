import { describe, expect, it } from 'vitest';
import { runRules } from '../../../../../shared/engine/run-rules';
import { ecosystemRules } from '../../../../../shared/methods/ecosystem/rules';
import { contextOf } from '../../../../support/rules';

const tested = '## Workstream B: Codes (deep)\n\nEdit `codes.ts`. Tests: expiry.';
const deep = (text) => `## Workstream A: Clock (deep)\n\n${text}\n\n${tested}`;
const built = (text) => deep(`Edit \`clock.c\`.${text}`);
const fact = (text) => `## Verified facts\n\n- Codes expire: \`codes.ts:12\`.\n- Boot is slow: \`boot.c:3\`.\n${text}`;
const done = (text) => `## Definition of done\n\n${text}`;
const streams = (...parts) => `## Workstreams\n\n${parts.join('\n\n')}`;
const sequence = (last) =>
  `${streams('### Server\n\nSend the time.', '### Firmware\n\nReflash each locker.', '### App\n\nShow it.')}\n\n## Build sequence\n\n1. Server.\n2. App.\n3. ${last}`;

/** For each rule: what it says of a text. A warning is for the cases in which nothing could be the missing thing. */
const CASES = {
  'deep-without-tests': [
    ['warning', built(' Remove the old timer from the boot path.')],
    ['warning', built('\n\n**Contract:** the reply and the header must match.')],
    ['info', built(' Unplug a locker overnight and its door opens next morning.')],
    ['info', built('\n\n**Safety net:** three cold boots.')],
    ['info', built(' Then `lockerctl drill --all`.')],
    ['nothing', built('\n\n- AC: a slow clock opens the door')],
    ['nothing', built('\n\n*How will we know?* The door opens.')],
    ['nothing', `${built('')}\n\n## Verification\n\n- Clock: three cold boots.`],
  ],
  'deep-without-files': [
    ['warning', deep('Change the clock.')],
    ['info', deep('Change `org.parcel.locker.Clock`.')],
    ['info', `${deep('Change the clock.')}\n\n## Critical files\n\n- Workstream A: \`clock.c\``],
  ],
  'fact-without-evidence': [
    ['warning', fact('- VF-3 — Clocks drift a lot.')],
    ['info', fact('- Clocks drift. A courier pointed it out to me.')],
    ['nothing', fact('- Clocks drift [1].')],
    ['nothing', '## Verified facts\n\n```\n$ date\n```\nClocks drift.\n\n```\n$ ntpq\n```\nNTP is off.'],
    ['nothing', fact('- Consequence for the plan\n  - no new hardware')],
  ],
  'no-lesson': [
    ['warning', '## Context\n\nOur 3 services should be consistent.'],
    ['info', '## Context\n\nEvery Monday 40 lockers refuse their codes.'],
  ],
  'no-root-cause': [['info', '## Context\n\nOn 3 May the lockers stayed shut: a counter wraps every seven weeks.']],
  'no-depth': [
    ['nothing', streams('### WS1: Clock `[DEEP]`')],
    ['nothing', streams('| | WS1 | WS2 |\n|-|-|-|\n| Depth | deep | roadmap |\n| Files | `a.c` | none |')],
    ['nothing', streams('### WS1: Clock', '```yaml\ndepth: deep\n```')],
    ['nothing', streams('### WS1: Clock', '*How far?* Deep as well.')],
    ['nothing', streams('| Ticket | Depth |\n|-|-|\n| OPS-901 | Deep |', '### OPS-901 Clock', 'Sync it.')],
    [
      'nothing',
      streams('### Build now', '#### Clock', 'a', '#### Codes', 'b', '### Later (seams only)', '#### App', 'c'),
    ],
    ['info', streams('### Clock (now)', 'a', '### Codes (now)', 'b', '### App (next year)', 'c')],
    ['warning', streams('### Clock (firmware)', 'a', '### Codes (server)', 'b', '### App (mobile)', 'c')],
  ],
  'roadmap-without-seams': [
    ['warning', '## Workstream C: App (roadmap)\n\nThe team will improve the app at some point in the future.'],
    [
      'info',
      '## Workstream C: App (roadmap)\n\nThe stop card shows the drift, initially to staff and subsequently to all.',
    ],
    ['info', '## Workstream C: App (roadmap)\n\nImprove the app. Show the drift to couriers.'],
    ['nothing', '## Workstream C: App (roadmap)\n\n```yaml\nseam: stop card\n```'],
  ],
  'proof-without-command': [
    ['warning', done('The changes are merged to main and are deployed to production.')],
    ['info', done('A slow locker opens. Support can repeat this at any time.')],
    ['info', done('Jam a door, then void its code.')],
    ['info', done('The "Cold boot" pipeline is green.')],
    ['nothing', done('Codes are submitted by means of `tools/submit.sh`.')],
  ],
  'proof-without-budget': [
    ['warning', done('Run `drill --skew 2h`.')],
    ['warning', done('Run `make drill`.\n\nExpect: 40 open doors.')],
    ['nothing', done('Run `drill --timeout 2m`.')],
    ['info', done('Run `make drill`, with at most 3 resets.')],
    ['info', done('Run `make drill`: 10 doors, ≥ 9 clean.')],
    ['info', done("Run `make drill`.\n\nSLA: 45'")],
    ['info', `${done('Run `make drill`.')}\n\n## Verification\n\nThe budget of the drill is 5 minutes.`],
  ],
  'forgotten-workstream': [
    ['warning', sequence('Announce it.')],
    ['info', sequence('The lockers are reflashed.')],
  ],
  'thin-verification': [
    ['info', '## Verification\n\nUnit tests. The depot manager witnesses the procedure of section 5.'],
  ],
};

describe.each(Object.entries(CASES))('%s', (name, cases) => {
  const rules = ecosystemRules.filter(({ id }) => id === `ecosystem/${name}`);
  it.each(cases)('gives %s for %j', (expected, text) => {
    const findings = runRules(contextOf(`${text}\n`, { kind: 'ecosystem' }), rules).findings;
    expect(rules).toHaveLength(1);
    expect(findings.map(({ severity }) => severity)).toEqual(expected === 'nothing' ? [] : [expected]);
  });
});
