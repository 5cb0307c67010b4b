import { describeDefects, describeMarkedDefects } from '../../../../support/defects';

describeDefects('ecosystem', 'tables', [
  ['no-lesson', /A pallet.+located\./, 'Units should be handled consistently, as is expected of a mature platform.'],
  ['no-root-cause', / A reading of 41.+located\./, ''],
  ['fact-without-evidence', '`rules/engine/compare.py:17`', ''],
  ['hearsay', '`rules/engine/compare.py:17`', 'Stated in the summary returned by the second agent'],
  [
    'menu-of-options',
    'A unit byte is appended to the frame',
    'A unit byte may be appended, or a second frame type may be introduced, or the unit may be looked up by serial number',
  ],
  ['no-depth', '| rules | Full design |', '| rules | |'],
  ['deep-without-files', '`ingest/decode.go`', 'The decoder'],
  ['deep-without-tests', 'Golden frames for both units', '—'],
  [
    'proof-without-command',
    /\| Replay[^]+warm` /,
    '| Sign-off | A review is held | The result is accepted | 30 min |\n| Release | Everything is merged ',
  ],
  ['proof-without-budget', /3 min/g, ''],
  ['dependency-cycle', '| 1 | S2 | — |', '| 1 | S2 | S3 |'],
  ['unknown-workstream', '| 4 | S4 | S3 |', '| 4 | S4 | S6 |'],
  ['forgotten-workstream', '| 4 | S4 | S3 | |\n', ''],
  [
    'depends-on-later',
    '| 3 | S3 | S1, S2 | Switched on per customer |\n| 4 | S4 | S3 |',
    '| 3 | S3 | S4 | Switched on per customer |\n| 4 | S4 | S2 |',
  ],
]);

describeDefects('ecosystem', 'prose', [
  ['no-lesson', /Last autumn.+spring\./, 'Holds are an important feature and deserve a cleaner, more unified model.'],
  ['no-root-cause', / Some 900.+wiki\./, ''],
  [
    'fact-without-evidence',
    'The foreign key is declared at circulation/db/schema.sql:140, with a cascading delete.',
    'That is how it is.',
  ],
  [
    'hearsay',
    /One report insisted.+at once\./,
    'The survey agent was confident about this, and I saw no reason to doubt it.',
  ],
  [
    'menu-of-options',
    /A transfer should update.+keeps the id\./,
    'In catalogue/src/stock.rb we might update the copy in place. We might equally leave a tombstone, or publish an event feed. Each has its merits.',
  ],
  ['no-depth', 'Also deep. ', ''],
  ['deep-without-files', 'kiosk/src/holds.js', 'the holds page'],
  ['deep-without-tests', ' The existing screen tests are extended.', ''],
  ['proof-without-command', /We close a branch.+have moved\./, 'The librarians are happy with how transfers behave.'],
  ['proof-without-budget', / The whole exercise.+twice\./, ''],
  ['dependency-cycle', 'Catalogue goes first, as it breaks nothing.', 'Catalogue cannot ship until Kiosk is out.'],
  ['forgotten-workstream', ' The phone app comes last.', ''],
]);

describeDefects('ecosystem', 'lettered', [
  [
    'no-lesson',
    /\*\*What happened.+October\./,
    'Traceability is a core value. A connected, event-driven platform will position us for growth.',
  ],
  ['no-root-cause', / \*\*Why\.\*\*.+overwrites it\./, ''],
  ['fact-without-evidence', '\n  - `pip show -f batchd` on the plant server gives `/opt/batchd/venv`.', ''],
  ['hearsay', /`scalelib\/scan.+wrong\./, 'The Explore agent found this in `scalelib/scan.py`.'],
  ['hearsay', 'See PR #412, which removed the check.', 'Both Plan agents agreed on this.'],
  [
    'menu-of-options',
    /Two options were.+by lot\./,
    'In `batchd/models.py` this can be a JSON column, a child table or a separate lots service; all three are viable.',
  ],
  ['no-depth', 'Batch service (deep)', 'Batch service'],
  ['deep-without-files', ' in `batchd/models.py`', ''],
  ['deep-without-tests', ' Covered in `tests/test_pour.py`.', ''],
  ['roadmap-without-seams', /- P1[^]+publishes it\./, 'These teams will adopt lots eventually.'],
  [
    'proof-without-command',
    /1\. `batchd seed[^]+must pass\./,
    'Quality assurance confirms that recalls are precise, within 5 minutes.',
  ],
  ['proof-without-budget', / \((?:1 min|30 s)\)/g, ''],
  ['dependency-cycle', '1. A0, with no migration.', '1. A0, after B1.'],
  ['depends-on-later', 'B1 (needs A0)', 'B1 (needs A0 and C)'],
  ['unknown-workstream', '5. C..E in phases.', '5. C..E in phases, after Workstream G.'],
  ['forgotten-workstream', '5. C..E in phases.\n', ''],
]);

describeDefects('ecosystem', 'labels', [
  ['no-lesson', /\*\*Lesson[^]+forget one\./, 'Security is paramount, and sessions ought to be managed centrally.'],
  ['no-root-cause', /\*\*Root cause.+\n\n/, ''],
  ['fact-without-evidence', /\n {3}\*Checked.+/, ''],
  ['hearsay', /\*Checked.+/, '*Source:* Explore agent 2.'],
  ['hearsay', /\(`billing.+otherwise/, '(the Plan agent assumed so)'],
  [
    'menu-of-options',
    /publish a `revoked.+window\./,
    '(a) publish an event, (b) let services poll, or (c) shorten the lifetime.',
  ],
  ['no-depth', 'billing — DEEP', 'billing'],
  ['deep-without-files', '`gateway/cache.go`', 'to be determined'],
  ['deep-without-tests', '- **Tests:** an evicted token gets 401\n', ''],
  ['proof-without-command', '`./scripts/revoke-drill.sh` exits 0 on staging.', 'Security has signed off.'],
  ['proof-without-budget', /- \[ \] \*\*Time budget.+\n/, ''],
  ['dependency-cycle', '**auth-service** —', '**auth-service** (requires billing) —'],
  ['depends-on-later', '(requires api-gateway).', '(requires admin console).'],
  ['forgotten-workstream', /4\. \*\*admin.+\n/, ''],
]);

describeMarkedDefects('ecosystem');
