import { describePhrasings } from '../../../../support/phrasings';

const kind = 'audit';

describePhrasings('where logic goes', {
  kind,
  rules: /logic-into-store/,
  frame: '## Sovereignty Roadmap\n\n1. §',
  sound: [
    'Move validation from the view to the view model.',
    'Put the conflict check in front of every write to the store.',
    'Add a version check to the store so that older packets are dropped.',
    'Add a loading guard in the UI for when the engine is not ready.',
    'Let the UI pick the icon.',
    'Add a guard to the store that rejects patches with a lower sequence number.',
    'Have the UI check whether the engine is ready.',
    'Let the UI calculate the time left on render.',
    'Move the retry counter into the store.',
    'Add an ESLint rule banning conditionals in the store.',
    'Publish the volume to the UI, which picks the icon.',
    'Let the UI own its scroll handling.',
    'Extend the UI with a validation hint.',
    'The store gains a `retry` field.',
    'Add `validateOnBlur` to the settings store.',
    'Put `mergeQueue` in the store.',
    'Let the view compute the label.',
    'Move the filtering into a selector next to the store.',
    'Consolidate the checks now in the store into `CartController`.',
  ],
  faulty: [
    'We lift the gesture arithmetic out of the controller and into the store.',
    'Move `mergeItems()` out of SyncWorker into CartStore.',
    'Move `computeTotal` into the store.',
    'The store decides when a clip has ended.',
    'CartStore takes over the discount calculation.',
    'Give the store a `reconcile()` method that picks the newer value.',
    'Have the store merge incoming packets and pick the winner.',
    'Make the store responsible for resolving conflicts.',
    'Move the debounce from the controller to the store.',
    'Implement the retry and backoff inside `UploadStore`.',
    'Move the clamping into the Redux slice.',
    'Relocate stale-packet rejection from the controller into the store.',
  ],
});

describePhrasings('owners against redundancy', {
  kind,
  rules: /mismatch|without-owner|incomplete/,
  frame:
    '## Conflict Matrix\n\n| Variable | Current Owner | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|\n| `x` | § | Low |',
  sound: [
    'Controller, exclusively | a.ts | No',
    '`PlayerController`, `player.ts:40` | a.ts | No',
    'Engine · `engine.ts` | a.ts | No',
    'Engine · main process | a.ts | No',
    'Server, single writer | a.ts | No',
    'Engine; UI is a consumer | a.ts | No',
    '— | selector in a.ts | No',
    'Engine + Store | a.ts | ❌ Duplicated',
    'Engine + Store | a.ts | No single source',
    'Engine → Store | a.ts | Yes',
    'Engine or Store | a.ts | Yes',
    'Store | UI effect and store setter | Yes',
  ],
  faulty: [
    'Engine + Store | a.ts | —',
    'Engine + Store | a.ts | 1 copy',
    'Engine + Store | a.ts | No, only one copy',
    'needs investigation | a.ts | No',
    'Unowned | a.ts | No',
  ],
});

describePhrasings('steps that resolve nothing', {
  kind,
  rules: /not-in-roadmap/,
  frame:
    '## Conflict Matrix\n\n| Variable | Current Owner | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|\n| `isPlaying` | Engine + Store | `engine.ts` | Yes | Play reverts |\n| `queueOrder` | Store + DragList | `DragList.tsx` | Yes | Rows jump |\n| `volume` | Controller | `ctl.ts` | No | Low |\n\n## Sovereignty Roadmap\n\n1. Latch intent ids in QueueController.\n2. The controller owns `isPlaying`.\n§',
  faulty: [
    '3. Add regression tests for the races above.',
    '3. Strip all conditionals from the store.',
    '3. Make the engine a plain executor of commands.',
    '3. Update the architecture diagram.',
    '3. Roll out behind a flag and watch the error rate.',
    '3. Replace the ready handshake with a lazy pull.',
    '3. Make the store a passive bucket with a single `patch()` method.',
  ],
});

describePhrasings('rows that need no step', {
  kind,
  rules: /mismatch|not-in-roadmap|incomplete/,
  frame:
    '## Conflict Matrix\n\n| Variable | Current Owner | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|\n| `isPlaying` | Engine + Store | `engine.ts` | Yes | Play reverts |\n§\n\nPassive store: no. Intent lock: no. Command execution: yes.\n\n## Systemic Fragility\n\n`isPlaying`.\n\n## Redundancy Analysis\n\n`isPlaying` and `vol`: keep one.\n\n## Sovereignty Roadmap\n\n1. The controller owns `isPlaying`.',
  sound: [
    '| `vol` | Controller; engine applies it | a | No | Low |',
    '| `vol` | Controller + Store (as a bucket) | a | No | Low |',
    '| `vol` | Controller (writer) / Store (storage) | a | No | Low |',
    '| `vol` | Host, one-way to the store | a | No | Low |',
    '| `vol` | Host, pushed down on change | a | No | Low |',
    '| `vol` | URL, parsed once | a | No | Low |',
    '| `vol` | Engine, private | a | No | Low |',
    '| `vol` | Component state, local to Slider | a | No | Low |',
    '| `vol` | I/O worker | a | No | Low |',
    '| `vol` | Host + Store | a | Yes, benign (one-way) | None |',
    '| `vol` | Host + Store | a | Cache only | Low: read-only mirror |',
    '| `vol` | Host + Store | a | Yes (intended) | Low |',
    '| `vol` | Host (truth) + Store (replica) | a | No | Low |',
  ],
});

describePhrasings('steps that tell of today', {
  kind,
  rules: /two-owners|logic-into-store/,
  frame:
    '## Conflict Matrix\n\n| Variable | Current Owner | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|\n| `isPlaying` | Engine + Store | `engine.ts` | Yes | Play reverts |\n\n## Sovereignty Roadmap\n\n1. Make `PlaybackController` the sole owner of `isPlaying`.\n2. §',
  sound: [
    'Engine and store both write `isPlaying`; end that.',
    "Because the engine and the store both write `isPlaying`, delete the store's setter.",
    'Problem: the total is computed in the store. Fix: hoist it.',
    'Keep the guard in the store as a safety net that rejects stale intents.',
    'Move the validation messages into the store.',
    'Add a dev-only check in the store that throws on foreign writers.',
    'Push the result of the check to the store.',
    'Add error handling to the UI.',
  ],
  faulty: [
    'Have `PlayerStore.setPosition` clamp the value and pause at the end.',
    'Extend the store with logic to detect the end of a track.',
    'The store gains a rule that pauses at the end of a track.',
  ],
});

describePhrasings('the layout of the matrix', {
  kind,
  rules: /mismatch|not-in-roadmap|incomplete|without-owner|missing-column/,
  frame:
    '## Conflict Matrix\n\n§\n\nPassive store: no. Intent lock: no. Command execution: yes.\n\n## Systemic Fragility\n\n`isPlaying`.\n\n## Redundancy Analysis\n\n`isPlaying`: keep one.\n\n## Sovereignty Roadmap\n\n1. The controller owns `isPlaying`.',
  sound: [
    '| Variable | Current Owner | Other writers | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|-|\n| `volume` | Engine | None found | a.ts | No | low |',
    '| Variable | Current Owner | Other writers | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|-|\n| `volume` | Engine | Tests only | a.ts | No | low |',
    '| Variable | Current Owner | Other writers | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|-|\n| `volume` | Engine | Engine only | a.ts | No | low |',
    '| Variable | Owner / Logic location | Redundancy | Risk |\n|-|-|-|-|\n| `isPlaying` | Engine + Store (`a.ts`) | yes | reverts |',
    '| Variable | Current Owner | Logic Location | Redundancy / Risk |\n|-|-|-|-|\n| `isPlaying` | Engine + Store | a.ts | Yes: reverts |',
    '| Variable | Current Owner | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|\n| **Playback** | | | | |\n| `isPlaying` | Engine + Store | a.ts | Yes | reverts |\n| *Total: 1* | | | 1 of 1 | |',
    '| Variable | Current Owner | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|\n| `isPlaying` | Engine + Store | a.ts | Yes | reverts |\n\nProposed:\n\n| Variable | Sovereign Owner | Logic Location | Redundancy |\n|-|-|-|-|\n| `isPlaying` | Controller | c.ts | No |',
    '| Variable | Current Owner | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|\n| `isPlaying` | Contested | a.ts | Yes | reverts |',
    '| Variable | Current Owner | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|\n| `isPlaying` | Engine · Store | a.ts | Yes | reverts |',
    '| Variable | Current Owner | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|\n| `isPlaying` | `Engine` `Store` | a.ts | Yes | reverts |',
    '| Variable | Current Owner | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|\n| `isPlaying` | Engine/Store/UI | a.ts | Yes | reverts |',
    '| Variable | Current Owner | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|\n| `isPlaying` | Engine + Store | a.ts | ❌ | reverts |\n| `volume` | Controller | a.ts | ✅ | low |',
    '| Variable | Current Owner | Logic Location | Single source? | Risk |\n|-|-|-|-|-|\n| `isPlaying` | Engine + Store | a.ts | No | reverts |\n| `volume` | Controller | a.ts | Yes | low |',
  ],
  faulty: [
    '| Variable | Current Owner | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|\n| `isPlaying` | Engine · Store | a.ts | No | reverts |',
    '| Variable | Current Owner | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|\n| `isPlaying` | Engine/Store/UI | a.ts | No | reverts |',
  ],
});

const MATRIX =
  '## Conflict Matrix\n\n| Variable | Current Owner | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|\n| `isPlaying` | Engine + Store | `engine.ts` | Yes | A late sync reverts Play |\n| `queue` | Store + List | `list.ts` | Yes | Rows jump |\n\n';

describePhrasings('variables that are discussed', {
  kind,
  rules: /unlisted/,
  frame: `${MATRIX}## Systemic Fragility\n\n§\n\n## Sovereignty Roadmap\n\n1. Add \`activeIntentId\`, and give \`volume\` to the controller.`,
  sound: [
    '`timeupdate` fires during a seek and races the write of `isPlaying`.',
    '`hydrate` replaces the whole store, so it overwrites `queue` too.',
    '`applySync` and the click both write `isPlaying`.',
    '`activeIntentId` is never compared, so both writers of `queue` win.',
    'The race on `isPlaying` starts when `readyState` changes.',
  ],
  faulty: [
    'The worst race is on `muted`.',
    '`muted` is written by both the tray and the engine.',
    '`volume` jumps back.',
  ],
});

describePhrasings('variables that are not evaluated', {
  kind,
  rules: /sovereignty-tests/,
  frame: `${MATRIX}## Sovereignty Evaluation\n\n§`,
  sound: [
    '| Test | `isPlaying` | `queue` |\n|-|-|-|\n| Passive bucket | No | Yes |\n| Intent lock | No | No |\n| Command execution | Yes | Yes |',
    '| Variable | Passive? | Lock? | Commands? |\n|-|-|-|-|\n| `isPlaying` | No | No | Yes |\n| All others | Yes | No | Yes |',
    '`isPlaying` fails, since nothing protects a click. `queue` is sound.',
    '| Variable | Passive? | Lock? | Engine ignores the rest? |\n|-|-|-|-|\n| `isPlaying` | No | No | Yes |\n| `queue` | No | No | Yes |',
    'The store is passive, nothing latches an intent, and the engine just executes.',
  ],
  faulty: [
    '| Variable | Passive? | Lock? | Commands? |\n|-|-|-|-|\n| `isPlaying` | No | No | Yes |',
    '| Variable | Passive? | Commands? |\n|-|-|-|\n| `isPlaying` | No | Yes |\n| `queue` | No | Yes |',
    '| Variable | Passive? | Lock? | Commands? |\n|-|-|-|-|\n| `isPlaying` | No | No | Yes |\n| `queue` | No | | Yes |',
    'Everything was evaluated and the results are as expected.',
  ],
});

describePhrasings('steps against the method', {
  kind,
  rules: /two-owners|intent-lock|handshake/,
  frame: `${MATRIX}## Sovereignty Roadmap\n\n1. Make the controller the owner of \`isPlaying\`.\n2. §`,
  sound: [
    'Replace the ready handshake with a check by the consumer.',
    'Add a handshake for the audio context, which the UI waits for.',
    'The store accepts an update only if its intent id is not older than the current one.',
    'Apply every sync immediately when no lock is held.',
    'A sync never overwrites a pending intent.',
    'The controller also writes `isPlaying` on a report.',
    'The list keeps showing `queue`.',
  ],
  faulty: [
    'Add a handshake so that the UI waits until the host is ready.',
    'Apply every host sync regardless of its intent id.',
    'Let incoming syncs overwrite a pending intent.',
    'The store accepts updates where `incoming.intentId <= current.intentId`.',
    'The list and the store each keep writing their own `queue`.',
    'The engine also writes `isPlaying`.',
  ],
});
