import { describe, expect, it } from 'vitest';
import { blurredCache } from '../../../../../shared/methods/stateful/rules/blurred-cache';
import { effectOnMirror } from '../../../../../shared/methods/stateful/rules/effect-on-mirror';
import { feedbackTrigger } from '../../../../../shared/methods/stateful/rules/feedback-trigger';
import { incompleteScope } from '../../../../../shared/methods/stateful/rules/incomplete-scope';
import { mirrorWrites } from '../../../../../shared/methods/stateful/rules/mirror-writes';
import { missingCacheAction } from '../../../../../shared/methods/stateful/rules/missing-cache-action';
import { missingRole } from '../../../../../shared/methods/stateful/rules/missing-role';
import { missingScenarioTest } from '../../../../../shared/methods/stateful/rules/missing-scenario-test';
import { missingTrigger } from '../../../../../shared/methods/stateful/rules/missing-trigger';
import { noForbiddenTrigger } from '../../../../../shared/methods/stateful/rules/no-forbidden-trigger';
import { noLoopTest } from '../../../../../shared/methods/stateful/rules/no-loop-test';
import { oneSidedInvariants } from '../../../../../shared/methods/stateful/rules/one-sided-invariants';
import { triggerConflict } from '../../../../../shared/methods/stateful/rules/trigger-conflict';
import { twoOwners } from '../../../../../shared/methods/stateful/rules/two-owners';
import { unclearOwner } from '../../../../../shared/methods/stateful/rules/unclear-owner';
import { vagueTrigger } from '../../../../../shared/methods/stateful/rules/vague-trigger';
import { testsOf } from '../../../../../shared/methods/stateful/facts';
import { contextOf, findingsOf } from '../../../../support/rules';
import { under } from '../../../../support/stateful';

const OWNER = '## Ownership Model\n\n- The server owns the cart.';

/** Tries phrasings on all the rules that read one section, since a misreading by any of them is a false alarm. */
function readBy(rules, frame, { sound, faulty = [] }) {
  const warnings = (text) =>
    rules.flatMap((rule) => findingsOf(rule, frame(text))).filter(({ severity }) => severity !== 'info');
  for (const text of sound) it(`accepts ${JSON.stringify(text)}`, () => expect(warnings(text)).toEqual([]));
  for (const text of faulty) it(`reports ${JSON.stringify(text)}`, () => expect(warnings(text)).toHaveLength(1));
}

describe('an ownership model', () => {
  readBy([twoOwners, mirrorWrites, unclearOwner], under('Ownership Model'), {
    sound: [
      '- The server owns the cart.\n- The client writes the cart to `localStorage` so that it survives a reload.',
      '- The server owns the cart.\n- The checkout page can change the cart only by calling `POST /cart`.',
      '- The server owns the cart.\n- The checkout page changes the cart through the server.',
      '- The server owns the cart.\n- The checkout page updates the cart by dispatching an action.',
      '- The server owns the cart. Specifically, `CartService` is its single writer.',
      '- The server (`CartService`) owns the cart.\n- `CartService` is the single writer of the cart.',
      '- The server owns the cart.\n- Tests may set the cart with a fixture helper.',
      '- The server owns the cart.\n- We remove the code path where the client writes the cart.',
      '- The server owns the cart.\n- The "Add" button updates the cart via `addItem`, which is a command.',
      '- The server owns the cart.\n- Ownership changes by mode, as follows:\n  - Online: server\n  - Offline: browser',
      '| State | Owner |\n|---|---|\n| Cart (startup) | Loader |\n| Cart (steady state) | Server |\n| Cart (cached) | Worker |\n| Cart (mirror) | Badge |',
      '| State | Owner |\n|---|---|\n| Cart | Server, `CartService` |',
      '| State | Owner |\n|---|---|\n| Cart | Server / `CartService` |',
      'The host writes the cart. If the host leaves, the next client is promoted and writes the cart from then on.',
      '| State | Owner | Mirrors |\n|---|---|---|\n| Cart | Server | Kiosk (writes via commands) |',
      '| State | Owner | Mirrors |\n|---|---|---|\n| Cart | Server | Kiosk (writes are rejected) |',
      '| State | Owner | Mirrors |\n|---|---|---|\n| Cart | Server | Kiosk (write access removed) |',
      '| State | Owner | Mirrors |\n|---|---|---|\n| Cart | Server | Kiosk (overwrites on each report) |',
      '| State | Owner | Mirrors |\n|---|---|---|\n| Cart | Server | Kiosk (writes receipts) |',
      '- Cart: the server (authoritative), the client (mirror)',
      '- The server owns the cart.\n- Cart: Postgres (source of truth)',
      '- The server owns the cart.\n- The client sends the cart state back to the server for comparison.',
      '- The server owns the cart.\n- The drawer moves the cart itself off screen.',
      '- Startup owner: whichever tab wins the lock loads the cart.',
      '- The window owns the cart.\n- CLI batch export: the CLI writes the cart.',
    ],
    faulty: [
      '- The server owns the cart.\n- Mirror-only: the badge shows the cart and pushes its own value back to the server.',
      '- **Cart** — single writer: the server.\n- **Cart** — single writer: the client.',
      '| State | Writer | Mirrors |\n|---|---|---|\n| Cart | Server | Badge (writes corrections back) |',
      '| State | Writer | Mirrors |\n|---|---|---|\n| Cart | Server | Badge, which also writes it |',
      '- Cart — owner: server and toolbar; mirrors: badge.',
      '**Owner — Server.** Sole writer of the cart.\n\n**Owner — Client.** Sole writer of the cart.',
      '- Cart: server (authoritative).\n- Cart: client (authoritative).',
      '- **Steady-state owner** → server for the cart\n- **Steady-state owner** → client for the cart',
      '- The server owns the cart.\n- The client continues to own the cart.',
      '- Read marker\n  - Written by: server and desktop',
    ],
  });
});

describe('the five roles', () => {
  readBy(
    [missingRole],
    under(
      'Ownership Model',
      '## Allowed Triggers\n\n- A tap may send a command.\n- Mirrored status may refresh the cache.',
    ),
    {
      sound: [
        '- The phone owns the queue until the hub acks.\n- The hub owns the queue from then on.\n- Mirror-only: the watch.\n- Command-only: the remote.\n- Cache-only: the relay.',
        '- The phone owns the handshake.\n- The hub owns the queue.\n- Mirror-only: the watch.\n- Command-only: the remote.\n- Cache-only: the relay.',
        '- The phone owns provisioning.\n- The hub owns the queue.\n- Mirror-only: the watch.\n- Command-only: the remote.\n- Cache-only: the relay.',
        '- Startup: phone\n- Owner: hub\n- The watch displays the queue.\n- The remote controls playback.\n- The relay saves the last payload.',
        '- Startup: phone\n- Owner: hub\n- Mirror-only: the watch, which also posts skips to the hub.\n- Cache-only: the relay.',
        '| Phase | Writer |\n|---|---|\n| Before the handshake | Phone |\n| After the handshake | Hub |\n\nThe watch mirrors, the remote commands, the relay caches.',
      ],
    },
  );
});

describe('an allowed trigger', () => {
  readBy(
    [triggerConflict, feedbackTrigger, vagueTrigger],
    under(
      'Allowed Triggers',
      `${OWNER}\n\n## Forbidden Triggers\n\n- Status updates must not send bootstrap.\n- Telemetry must not reset the cart.`,
    ),
    {
      sound: [
        '- A status update from the server may rebuild the cached bootstrap payload.',
        '- A status update from the server → bootstrap cache',
        '- A status update from the server → `bootstrapCache.set()`',
        '- A status update from the server may feed the next bootstrap.',
        '- A status update from the server may change what a later bootstrap contains.',
        '- A status update from the server may reset the idle clock.',
        '- A status update from the server may reset the retry delay.',
        '- A status update from the server may rebuild the view model.',
        '- A status update from the server may repaint rather than bootstrap.',
        '- A status update from the server → cache (bootstrap is not sent)',
        '- **Bootstrap cache:** status updates from the server.',
        '- **Bootstrap payload refresh:** status updates from the server.',
        '- A status update from the server may show the provisioning state.',
        '| Signal | Source | Action |\n|---|---|---|\n| Sign-in | Auth | Bootstrap |\n| | | Replay |',
        '- **Recovery:** the user pressing Retry, as needed.',
        '- Toolbar: `retryClicked` → bootstrap',
        '- `retryClicked` may send bootstrap. It comes from the toolbar and nowhere else.',
        '- **Replay:** `onReconnect`, fired by the transport.',
        '| Action | Trigger | Source |\n|---|---|---|\n| Replay | Socket reopened | Transport |\n| Replay | Tab thawed | 〃 |',
        '| Action | Trigger | Source |\n|---|---|---|\n| Repaint | 60 Hz timer | — |',
      ],
      faulty: [
        '- Refresh the cache when things change.',
        '- Bootstrap is sent at the appropriate time.',
        '- Bootstrap on server status updates.',
        '- **Bootstrap:** sign-in; server status updates.',
        '- Status updates from the server may repaint. They may also send bootstrap.',
        '- Initialisation may be triggered by:\n  - the server sends a status update',
        '- Telemetry (REST poll) → reset the cart',
      ],
    },
  );
});

describe('the triggers of start-up and replay', () => {
  readBy(
    [missingTrigger, vagueTrigger],
    under('Allowed Triggers', '## Cache and Reconnect\n\n- Send: bootstrap, once.\n- Replay: the queue.'),
    {
      sound: [
        '- A tap on Start may send `hello`.\n- A reconnect may replay the queue.',
        '- The user signing in may send the queue to the hub.\n- A reconnect may replay the queue.',
        '- Pairing may send `CONFIGURE`.\n- A reconnect may replay the queue.',
        '- Sign-in may send bootstrap.\n- The socket opening may send the queue.',
        '- Sign-in may send bootstrap.\n- A `hello` from the watch may send the latest snapshot.',
        '- Sign-in may send bootstrap.\n- Link-up may send the cached bootstrap.',
        '- Sign-in may send bootstrap.\n- Waking from sleep may resync the queue.',
        '- Sign-in may send bootstrap.\n- Reconnect may replay the queue.\n- Skips from the remote may be sent at any time.',
      ],
    },
  );
});

describe('a forbidden trigger', () => {
  readBy(
    [triggerConflict, noForbiddenTrigger],
    under(
      'Forbidden Triggers',
      '## Allowed Triggers\n\n- Status updates from the server may refresh the cache.\n- A socket reconnect may replay the cached bootstrap.\n- A button press may send a command.',
    ),
    {
      sound: [
        '- A button press on a mirror must not send a command.',
        "- Don't let window focus reinitialize the player.",
        '- We never re-seed because the user scrolled.',
        '- Avoid re-initializing from resize events.',
        '- Keep scroll position out of the init path.',
        '- Nothing the worker sends back may restart it.',
        '- There is no path from a resize to a restart.',
        '- Anything the display emits.',
        '| Signal | Correct behaviour |\n|---|---|\n| Status updates | Refresh the cache |\n| Socket reconnect | Replay the cached bootstrap |',
        '- **Join** must not be caused by: roster updates, audio levels.',
      ],
    },
  );
});

describe('a cache update', () => {
  readBy([blurredCache], under('Cache and Reconnect'), {
    sound: [
      '- Cache update: each status overwrites the cached payload and emits a `cacheUpdated` metric.',
      '- Cache update: happens immediately after a bootstrap is sent.',
      '- A cache update is one function and a send is another.',
      '- One function updates the cache, a second sends, and a third replays.',
      '- `remember()` is the single function that writes the cache, and `push()` the single function that sends.',
      '- We split the single `sync()` call into a cache write and a send.',
      '- Instead of one function that caches and sends, there are now three.',
      '- Replay uses the same code path as the first send, but reads from the cache.',
      '- Replay: the stored payload is sent through the same function as a live send.',
      '- Replay: whenever the socket status changes from closed to open.',
      '- Active send: commands are sent immediately, regardless of cache changes.',
      '- Cache update: each update emits a change event to the local view.',
      '- Cache update: overwrite the entry and push it onto the undo stack.',
      '- Cache update: merge the report and publish it to local subscribers.',
      '- Cache update: every write pushes the oldest entry out.',
      '- Saving a document sends a save command.',
      '- Refreshing the page replays the cached payload.',
      '- The cache doubles as the replay buffer.',
      '- Cached updates are replayed all at once on reconnect.',
      '- status → cache update + emit local change event',
      '- ack → update cursor + send next batch',
      '- Cache writes send zero bytes.',
      'Each change rewrites the cache. That is not a send: the delta is a separate message, and it is posted immediately.',
      '- Storing the payload lets us replay it.',
      '- The relay stores the snapshot and replays it to late joiners.',
      '- Replay: on `hello` the leader sends the cached snapshot, without updating the cache.',
      '- Cache update: on each report the agent stores the cursor and forwards the report to the dashboard.',
      'A cache update followed by a send in the same handler is a review blocker.',
    ],
    faulty: [
      '- `sync()` updates the cache, sends the payload and replays it, all at once.',
      '- Any write to the cache is immediately broadcast.',
      '- Cache refresh: status updates rewrite the payload and resend it.',
      '- Cache update: each report replaces the cached queue and sends it to the screen.',
    ],
  });
});

describe('the three cache actions', () => {
  readBy([missingCacheAction], under('Cache and Reconnect'), {
    sound: [
      'Status updates overwrite the snapshot. Skips are sent at once. A watch that connects is sent the snapshot.',
      'Status updates overwrite the snapshot. Skips are sent at once. On `open`, the relay sends the stored snapshot.',
      'Status updates overwrite the snapshot. Skips are sent at once. A new socket is sent the cached snapshot.',
      'Status updates overwrite the snapshot, skips are sent at once, and a fresh connection gets the snapshot.',
      'The relay caches the queue on each status. Commands never touch the cache. On reconnect the queue is replayed.',
      'The relay caches the queue on each status. Commands bypass the cache. On reconnect the queue is replayed.',
      'The relay caches the queue on each status. Commands are written to the socket. On reconnect the queue is replayed.',
      '- Cache update: each status.\n- Commands: written to the socket.\n- Replay: the queue.',
      '- Cache update: each status.\n- Active send: commands.\n- Cached payload on wake: sent once.',
      '- Cache update: each status.\n- Active send: commands.\n- On hello: the cached queue is sent.',
      '- Reconnect payload: follows each status.\n- Active send: commands.\n- Replay: the queue.',
    ],
  });
});

describe('an effect', () => {
  readBy([effectOnMirror], under('Effect Dependency Audit'), {
    sound: [
      '- The bootstrap effect drops its dependency on status.',
      "- Remove the bootstrap effect's dependency on status.",
      "- The bootstrap effect's deps go from `[roomId, status]` to `[roomId]`.",
      '- Bootstrap effect: `[roomId, status]` → `[roomId]`.',
      '- The bootstrap effect depends on `roomId` and the badge effect on status.',
      '- The bootstrap effect depends on `roomId`, excluding status and telemetry.',
      '- The bootstrap effect reads the status once at mount.',
      '- The bootstrap effect takes a snapshot of the status with `getState()`.',
      '- The bootstrap effect depends on `heartbeatInterval` and `telemetryEnabled`.',
      '- The bootstrap effect depends on the stable `onStatus` callback.',
      '- The bootstrap effect depends on `selectedReport`.',
      '- The mirrored status is read by the bootstrap effect through a ref.',
      '- The provisioning status effect depends on the mirrored status.',
      '- The bootstrap effect depends on `statusRef`.',
      '- Risk: the bootstrap effect depends on status by way of `buildPayload`. We break that link.',
      '- Risky dependencies to avoid:\n  - the bootstrap effect depends on status',
      '- The bootstrap payload builder effect may depend on mirrored state; it only fills the cache.',
      '- Mode-entry only: the join effect (sends bootstrap, starts the status listener).',
      '- Must not depend on mirrored state: the join effect (status, telemetry).',
      '| Effect | Deps | Removed deps |\n|---|---|---|\n| Bootstrap | `roomId` | `status` |',
      '| Effect | Old deps | New deps |\n|---|---|---|\n| Bootstrap | `roomId`, `status` | `roomId` |',
      '| Effect | Current deps | Planned deps |\n|---|---|---|\n| Bootstrap | `roomId`, `status` | `roomId` |',
      '| Effect | Deps (before) | Deps (after) |\n|---|---|---|\n| Bootstrap | `roomId`, `status` | `roomId` |',
      '| Effect | Deps | Risky dependency |\n|---|---|---|\n| Bootstrap | `roomId` | `status` |',
      '| Effect | Deps |\n|---|---|\n| Bootstrap | `roomId`, ~~`status`~~ |',
    ],
    faulty: [
      '- The init effect lists `status` in its dependency array.',
      '- Bootstrap effect — deps: `roomId`, `status`.',
      '- `useJoin` → `[room, status]` → entry only',
      '- **Join effect** (mode-entry only): `[room, status]`.',
    ],
  });
});

describe('a scope', () => {
  readBy([incompleteScope], under('Goal and Scope'), {
    sound: [
      'The queue stops jumping.\n\n- We keep the wire format.\n- Shuffle comes afterwards.',
      'The queue stops jumping.\n\n- The wire format is a given.\n- Out of scope: shuffle.',
      'The queue stops jumping. Shuffle belongs to the spring roadmap. The wire format stays as it is.',
      'The queue stops jumping. We reuse the existing wire format. Shuffle is tracked in #412.',
    ],
  });
});

describe('invariants', () => {
  readBy([oneSidedInvariants], under('Positive and Negative Invariants'), {
    sound: [
      '- Each trip has an id.\n- Bootstrap is unreachable from the ping handler.',
      '- Each trip has an id.\n- Pings leave the assignment alone.',
      'Should happen:\n\n- Each trip has an id.\n\nShould not happen:\n\n- A ping restarts the trip.',
      'Holds:\n\n- Each trip has an id.\n\nViolations:\n\n- A ping restarts the trip.',
      "Do:\n\n- Give each trip an id.\n\nDon't:\n\n- Restart on a ping.",
      '| Positive | Negative |\n|---|---|\n| No trip lacks an id | A ping restarts the trip |',
      '- Positive: no edit is lost.\n- Negative: no ping restarts the trip.',
      '### Positive\n\n- A reconnect does not lose the trip.\n\n### Negative\n\n- No ping restarts the trip.',
    ],
  });
});

describe('a test against loops', () => {
  readBy(
    [noLoopTest],
    (text) =>
      under(
        'Test Plan',
        '## Forbidden Triggers\n\n- Position pings must not send bootstrap.',
      )(`- Start a trip and see the car.\n${text}`),
    {
      sound: [
        '- Pings in, silence out.',
        '- Prove that pings leave the assignment as it is.',
        '- Regression for the snap-back bug: replay the captured trace.',
        '- Fuzz the ping handler and check the invariant.',
        '- The negative path: pings with the transport mocked to throw on send.',
        '- A mock transport throws if it is touched while pings flow.',
        "- Mutate the mirrored position and check the effect's cleanup is uncalled.",
        '- Re-render with fresh props; the socket instance is identical.',
        '- Each forbidden trigger gets a table-driven case.',
        '- Drive around; the session id remains the same.',
        '- Steady state holds under load.',
      ],
    },
  );
});

describe('a missing scenario', () => {
  const severities = (rule, text) => findingsOf(rule, text).map(({ severity }) => severity);
  const tests = (...items) =>
    `${OWNER}\n- In kiosk mode the till owns the cart.\n\n## Cache and Reconnect\n\n- The relay replays the cart with its session id.\n\n## Test Plan\n\n${['Buy a pen.', ...items].map((item) => `- ${item}`).join('\n')}\n`;

  it('is a warning where no test is left that could be the one', () => {
    expect(severities(missingScenarioTest, tests())).toEqual(['warning', 'warning', 'warning']);
  });

  it('is withheld where a test could be any of them', () => {
    expect(severities(missingScenarioTest, tests('Shop in a tunnel.'))).toEqual([]);
  });

  it("is answered by a test in the plan's own terms", () => {
    expect(severities(missingScenarioTest, tests('Smoke: shop at the kiosk.'))).toHaveLength(3);
    expect(testsOf(contextOf(tests('Shop at the kiosk.'))).at(-1).kinds).toContain('mode-transition');
  });
});
