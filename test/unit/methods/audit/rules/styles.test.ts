import { describeDefects, describeMarkedDefects } from '../../../../support/defects';

describeDefects('audit', 'tables', [
  ['row-without-owner', 'Map view, on wheel and pinch', 'Not established'],
  ['incomplete-row', 'The pin and the list disagree', ''],
  ['redundancy-mismatch', '`sync.ts:112` | ✅', '`sync.ts:112` | ❌'],
  ['duplicate-row', '| 5 | Zoom level', '| 5 | Travel mode'],
  ['missing-column', /^(\| (?:#|\d) (?:\|[^|\n]+){4}\||\|(?:---\|){5})[^|\n]+\|$/gm, '$1'],
  ['conflict-not-in-roadmap', /\| 2 \| Selection is.+\n/, ''],
  [
    'logic-into-store',
    'Every edit is tagged with an intent number, and older packets are discarded',
    'Conflicts between edits and packets are resolved by the store',
  ],
  ['roadmap-two-owners', '| Selected stop | Route controller |', '| Selected stop | Route controller and map view |'],
  ['hollow-section', /\| Rank[^]+on the other \|/, 'Races are possible in a few places and should be kept in mind.'],
  ['hollow-section', /\| State \| Verdict[^]+a selector \|(?=\n\n## 5)/, 'Nothing is duplicated.'],
]);

describeDefects('audit', 'prose', [
  ['row-without-owner', '  - Owner: `BoardController` alone; everyone else asks it\n', ''],
  ['row-without-owner', '`BoardController` alone; everyone else asks it', 'unclear at this point'],
  ['incomplete-row', '  - Risk: the tool flips back after a shortcut\n', ''],
  ['redundancy-mismatch', 'yes, each keeps a full list', 'no'],
  ['conflict-not-in-roadmap', 'Redundancy: no', 'Redundancy: yes'],
  ['duplicate-row', '**`viewport`**', '**`activeTool`**'],
  ['conflict-not-in-roadmap', /### Then tidy[^]+in the store\.\n\n/, ''],
  [
    'logic-into-store',
    'Do not put the toggling logic in the store.',
    'The store should be the one that works out which tool comes next.',
  ],
  [
    'roadmap-two-owners',
    'only `BoardController` writes `strokes`',
    '`BoardController` and `CanvasEngine` both write `strokes`',
  ],
  ['hollow-section', /By far.+apart\./, 'The design is brittle in general.'],
]);

describeDefects('audit', 'findings', [
  ['row-without-owner', '| UploadController | Controller', '| ??? | Controller'],
  ['incomplete-row', '| UI `useEffect` |', '| |'],
  ['incomplete-row', '🔴 Sync race', 'TBD'],
  ['redundancy-mismatch', 'Engine `pause()` | Yes', 'Engine `pause()` | No'],
  ['redundancy-mismatch', '**Yes** (Both)', '**No** (kept in sync)'],
  ['redundancy-mismatch', 'No — single writer', 'Yes (Both)'],
  ['conflict-not-in-roadmap', /- \[ \] `UploadController` becomes.+\n/, ''],
  ['conflict-not-in-roadmap', /- \[ \] Delete the effect.+\n/, ''],
  [
    'logic-into-store',
    /Move sorting.+the store\./,
    'Move the retry and ordering of `queue` from `UploadController` into `UploadStore`.',
  ],
  [
    'logic-into-store',
    'Delete the effect, and compute the error banner in a selector.',
    'Add an `if` to the store that clears `errorBanner` when a retry succeeds.',
  ],
  [
    'roadmap-two-owners',
    'Delete the effect,',
    'Make `TransferEngine` the sovereign owner of `isPaused`. Delete the effect,',
  ],
  ['hollow-section', /`queue` and.+item\./, 'There is no redundant state.'],
]);

describeDefects('audit', 'dotted', [
  ['row-without-owner', '`CheckoutController` only', 'n/a'],
  ['incomplete-row', 'Double charge', ''],
  ['redundancy-mismatch', '`onClick` | Yes', '`onClick` | No'],
  ['redundancy-mismatch', '`applyCoupon()` | No', '`applyCoupon()` | Yes'],
  ['conflict-not-in-roadmap', /4\. \*\*`address.+\n/, ''],
  ['conflict-not-in-roadmap', /2\. \*\*`cart.+\n/, ''],
  [
    'logic-into-store',
    'a selector. The store keeps no calculation.',
    '`CartStore`, which recalculates it and applies the discount rules on every change.',
  ],
  ['hollow-section', /Double submission.+/, 'Overall the risk of races is moderate.'],
]);

describeMarkedDefects('audit');
