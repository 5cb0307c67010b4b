import { describePhrasings } from '../../../../support/phrasings';

const kind = 'ecosystem';

describePhrasings('a fact beside others', {
  kind,
  rules: /evidence|hearsay/,
  frame: '## Verified facts\n\n- Codes expire: `codes.ts:12`.\n- Boot is slow: `boot.c:3`.\n§',
  sound: [
    '- The schema says so (`db/schema.sql:40`).',
    '- A user who is mentioned in a chat gets a push (`push/mention.ts:22`).',
    '- The lore service holds quest text (`lore/main.go:10`).',
    '- Errors are reported by the vendor SDK (`sdk/err.ts:5`).',
    '- The token is verified by the platform team gateway (`gw/auth.go:30`).',
    '- The prompt is built from the system and assistant messages (`llm/prompt.ts:8`).',
    '- Gateway: `sanitize()` strips unknown headers.',
    '- Gateway: curl with an unknown header returned 400.',
    '- Node: 20.11 (latest deploy log).',
    '- The gateway is stateless (grep).',
    '- **Disputed:** one agent reported a missing index; `\\d orders` shows it.',
    '- The vendor says 100 req/s, and our load test hit 429 at exactly 100.',
    '- The token appears to clients as an opaque string (`token.go:14`).',
    '- Clients are assumed to retry by the server, see `retry.go:8`.',
    "\n**Not verified** (carried to Open questions):\n\n- Whether old brokers accept large headers.\n- The partner's rate limit.",
    '\n### Could not verify\n\n- Whether old brokers accept large headers.',
    '\nWhat this means for the plan:\n\n- No schema change is needed.\n- The gateway must go first.',
  ],
  faulty: [
    '- Lockers do no arithmetic, as far as anyone on the team can remember.',
    '- The agents disagree on whether `boot.c` syncs. We will find out later.',
    '- The cache lives for seven days (Priya mentioned it at lunch).',
    '- Envoy already forwards the header — so no proxy work',
    '- Gateway: strips unknown headers before the request reaches the ledger.',
    '- **Gateway** — strips unknown headers before the request reaches the ledger.',
    '- The cache lives for seven days. Evidence: Priya mentioned this in standup.',
    '- The cache lives for seven days (from Slack).',
    '- The cache lives for seven days (heard from the content team).',
    '- The cache lives for seven days. The mobile lead says this is the case.',
    '- The cache lives for seven days; the SRE on call told me so.',
    '- The cache lives for seven days. Source: team lore.',
    '- The cache lives for seven days — confirmed by the platform team.',
  ],
});

describePhrasings('the context', {
  kind,
  rules: /no-root-cause|no-lesson/,
  frame:
    '## Context\n\n§\n\n**Locked decisions**\n\n- Deep core.\n\n## Workstreams\n\nFix the firmware parser and the clock.',
  sound: [
    'On 3 May 40 lockers stayed shut. The parser has no entry for a leap year.',
    'On 3 May 40 lockers stayed shut. The firmware has no support for leap seconds.',
    'Three weeks of silent data loss in the nightly export. Underlying problem: no schema check between producer and consumer.',
    '| | |\n|-|-|\n| Symptom | 40 lockers shut on 3 May |\n| Origin | clock drift |',
  ],
  faulty: [
    'On 3 May 40 lockers stayed shut. Everyone brought their own lunch.',
    'In February 60 controllers were bricked by an update that all our checks had passed.',
    'On 3 May 40 lockers stayed shut. Support handled 300 calls and two retailers threatened to leave.',
    'On 3 May 40 lockers stayed shut. We are doing this now because the contract was renewed in June.',
    '### What happened\n\nOn 3 May 40 lockers stayed shut.\n\n### Why now\n\nThe fleet doubles before the holidays, so another failure would hit twice as many people.',
  ],
});

describePhrasings('choices', {
  kind,
  rules: /menu-of-options/,
  frame: '## Workstream A: Clock (deep)\n\nEdit `clock.c`.\n\n§',
  sound: [
    'Options: NTP or server time. Server time it is, NTP is blocked.',
    'Option A (NTP) needs a firewall change. Option B (server time) does not, so B.',
    '- Option A: NTP ❌\n- Option B: server time ✅',
    'It could be a network error or a timeout; both are retried.',
    '**Approach:** server time.\n\n**Alternatives:** NTP (blocked on site), GPS (no sky view).',
    'Use server time.\n\nAlternatives: NTP is blocked on site and GPS has no sky view.',
    '**Options:** `--skew`, `--dry-run`.',
    'There are two ways to wake the locker: the keypad and the timer. Both call `sync()`.',
    'Routes: `/time` and `/health`.',
    'The id could be a number, a string or null.',
    '`status`: either open or closed.',
    'Each record has a state, one of:\n\n- open\n- closed',
    'Should we lose power or signal, the clock holds.',
    'The gateway makes no decision about who or what may enter.',
    'The theme is light or dark depending on user preference.',
    "If the user hasn't chosen a language or region, use the default.",
    'Flush first, or we might lose events.',
    'The user can choose between SMS and email.',
  ],
  faulty: [
    'NTP, GPS or server time would each do; the firmware team can take its pick.',
    'One route is NTP. Another is GPS. We leave this open.',
    'Could set a timeout. Could cancel from the app.',
    'Either Redis or Postgres.',
    'Could publish on change, or let consumers poll.',
    "We either throw or fall back; haven't decided.",
    '**Approach:** Redis or Postgres, TBD.',
    '**Approach:** Redis vs. Postgres — to be discussed.',
    'Should we use NTP or server time? Both have pros and cons.',
    'One way is to poll; another is to push. The team can weigh these.',
    'We might poll the server. Or we could push from it. Or use a long-lived socket.',
    'Three approaches are being considered: NTP, GPS and server time.',
    '**Options considered:** (a) NTP, (b) GPS, (c) server time. No decision yet.',
    'We are weighing NTP against server time.',
    'The offset can be stored in flash, in the RTC, or on the server, depending on preference.',
  ],
});

describePhrasings('files and tests', {
  kind,
  rules: /deep-without/,
  frame: '## Workstream B: Codes (deep)\n\nEdit `codes.ts`. Tests: expiry.\n\n## Workstream A: Clock (deep)\n\n§',
  sound: [
    'Everything is in the `clock` package. Tests: drift.',
    'Edit `api/openapi.spec.yaml`. Tests: drift.',
    'Edit `src/SpeedTest.tsx`. Tests: drift.',
    'Edit clock.c and rtc.h. Tests: drift.',
  ],
  faulty: [
    'Change the clock handling. Tests: `tests/test_clock.py`.',
    'Change the clock handling in the firmware. Known answers are checked in clock_test.go.',
    '**Files:** TBD\n\n**Tests:** `pytest tests/clock`',
    'Edit `clock.c` to follow the OpenAPI spec.',
  ],
});

describePhrasings('the proof', {
  kind,
  rules: /proof-without/,
  frame: '## Definition of done\n\n§',
  sound: [
    'The nightly `revocation-e2e` GitHub Action is green three nights running, 20 min each.',
    '`bazel test //e2e:all` with a timeout of 600.',
    '`make proof`\n\nWe allow ourselves a single afternoon for it.',
    '`make proof` runs from 02:00 to 04:00.',
    '`make proof` takes 5m tops.',
    '`make proof`, three attempts allowed.',
  ],
  faulty: [
    '`make dst-proof` books 200 appointments and asserts that every reminder fires at 09:00 local.',
    '`make proof` revokes a token with a 15 minute lifetime and sees a 401.',
  ],
});

describePhrasings('a sequence of numbered workstreams', {
  kind,
  rules: /cycle|depends-on|unknown|forgotten/,
  frame:
    '## Workstreams\n\n### WS1: Ledger (deep)\n\na\n\n### WS2: Gateway (deep)\n\nb\n\n### WS3: SDK (deep)\n\nc\n\n### WS4: Fan app (roadmap)\n\nd\n\n## Build sequence\n\n§',
  sound: [
    '- Wave 1: WS1 accept-both\n- Wave 2: WS2 and WS3, after WS1\n- Wave 3: WS1 strict mode, after WS2 and WS3\n- Wave 4: WS4',
    'WS1 → WS2 → WS3 → WS1 (cleanup) → WS4',
    'WS1 → WS2 → WS3 → WS4\n\nRollback runs in reverse: WS4 → WS3 → WS2 → WS1.',
    '1. WS1\n2. WS2\n3. WS3\n4. WS4\n\nIf WS2 shipped before WS1, keys would reach a ledger that ignores them. So WS2 needs WS1.',
    '1. WS1\n2. WS2 after WS1\n3. WS3\n4. WS4\n\nRoll back WS2 before WS1.',
    '1. WS0 spike: time the index build\n2. WS1\n3. WS2\n4. WS3\n5. WS4',
    '1. WS1. Everything after WS2 is reversible.\n2. WS2\n3. WS3\n4. WS4',
    '1. WS1 first: the index must exist before WS2.\n2. WS2. Can be developed before WS1 lands, but deployed after it.\n3. WS3\n4. WS4',
    '1. WS1 (needs only a stub of WS2)\n2. WS2 (needs WS1)\n3. WS3\n4. WS4',
    '1. WS1. Its full benefit only arrives after WS3.\n2. WS2\n3. WS3\n4. WS4',
    '1. WS1, whose table is used only when WS2 ships.\n2. WS2, after WS1\n3. WS3, after WS2\n4. WS4',
    '1. WS1. Users see it as soon as WS3 ships.\n2. WS2, after WS1\n3. WS3, after WS2\n4. WS4',
    '1. WS1. Traffic starts when WS2 is live.\n2. WS2, after WS1\n3. WS3, after WS2\n4. WS4',
    '1. WS1 ← WS2 needs this\n2. WS2, after WS1\n3. WS3, after WS2\n4. WS4',
    '1. WS1 ← blocks WS2\n2. WS2, after WS1\n3. WS3, after WS2\n4. WS4',
    '1. WS1 ← prerequisite for WS2\n2. WS2, after WS1\n3. WS3, after WS2\n4. WS4',
    '1. WS1/2/3\n2. WS4',
  ],
  faulty: [
    '```\nWS1 ──► WS2 ──► WS3 ──► WS4\nWS3 ──► WS2\n```',
    '1. WS1\n2. WS2 ← WS1, WS3\n3. WS3 ← WS2\n4. WS4',
    '1. WS1\n2. WS2\n3. Workstreams 3, 4 and 6',
    '1. WS1 (can only start when WS3 is done)\n2. WS2, after WS1\n3. WS3, after WS2\n4. WS4',
    '1. WS1, as soon as WS2 has shipped\n2. WS2, after WS1\n3. WS3\n4. WS4',
    '### Phase 1\n\n- WS1\n\n### Phase 2\n\n- WS2\n- WS3, so that the fan app has something to adopt',
  ],
});

describePhrasings('depth', {
  kind,
  rules: /depth|deep-without|duplicate|seams/,
  frame: '## Workstreams\n\n§',
  sound: [
    'A and B are specified to the file. C only gets its seams.\n\n### A. Ledger\n\n`a.ts`. Tests: x.\n\n### B. Gateway\n\n`b.ts`. Tests: y.\n\n### C. App\n\nSeam: checkout.',
    '### Ledger (deep)\n\n`a.ts`. Tests: x.\n\n### Gateway (deep)\n\n`b.ts`. Tests: y.\n\n### Seam between the two\n\nThe header is `idem-key`.\n\n### App (roadmap)\n\nSeam: checkout.',
    '### Ledger (deep)\n\n`a.ts`. Tests: x.\n\n### App (roadmap)\n\nSeam: checkout.\n\n### Data flow\n\nSDK to gateway to ledger.\n\n### What we are not doing\n\nThe processor move.',
    '### WS1 Ledger [D]\n\n`a.ts`. Tests: x.\n\n### WS2 Gateway [D]\n\n`b.ts`. Tests: y.\n\n### WS3 App [R]\n\nSeam: checkout.',
    '**Deep**\n\n- WS1 Ledger — `a.ts`. Tests: x.\n- WS2 Gateway — `b.ts`. Tests: y.\n\n**Roadmap**\n\n- WS3 App — seam: checkout.',
    'Execution depth:\n\n1. **Ledger.** `a.ts`. Tests: x.\n2. **Gateway.** `b.ts`. Tests: y.\n\nRoadmap depth:\n\n3. **App.** Seam: checkout.',
    '### WS1.1 Index (deep)\n\n`a.sql`. Tests: x.\n\n### WS1.2 Lookup (deep)\n\n`a.ts`. Tests: x.',
    '### WS1 Ledger\n\n_Execution-ready._ `a.ts`. Tests: x.\n\n### WS2 App\n\n_Directional only._ Seam: checkout.',
    '### WS1 Ledger (deep)\n\n`a.ts`. Tests: x.\n\n### WS2 App (high level)\n\nSeam: checkout.',
    '### WS1 Ledger (deep)\n\n`a.ts`. Tests: x.\n\n### WS2 App (roadmap)\n\nAdopts the SDK in checkout.',
    '### WS1 Ledger (deep)\n\n`a.ts`. Tests: x.\n\n### WS2 App (roadmap)\n\nRead-only badge now, editing later.',
  ],
});

describePhrasings('the layout of the facts', {
  kind,
  rules: /evidence|hearsay/,
  frame: '## Verified facts\n\n§',
  sound: [
    '| # | Fact | Status |\n|-|-|-|\n| 1 | Codes expire (`codes.ts:12`) | ✅ |\n| 2 | NTP is blocked: port 123 times out from a locker | ✅ |',
    '- Codes expire: `codes.ts:12`.\n- `ntpq -p` hangs.\n- `GET /health` returns `{"v":"1.8"}` in prod.',
    '- Codes expire: `codes.ts:12`.\n- A request with a 9 KB header came back 431 from staging.',
    '- Codes expire: `codes.ts:12`.\n- Per RFC 9110 §9.2.2, PUT is idempotent.',
    '- Codes expire: `codes.ts:12`.\n- The Stripe docs say keys expire after 24 h, and a replay at 25 h made a new charge.',
    '- Codes expire: `codes.ts:12`.\n- The signature is never checked, not verified, only parsed (`auth.go:12`).',
    '- Codes expire: `codes.ts:12`.\n- The checksum is stored, but not checked. See `boot.c:40`.',
    '- Codes expire: `codes.ts:12`.\n- Explore agent said the flag is off, `config/prod.yml:12` has it on.',
    '- Codes expire: `codes.ts:12`.\n- Claimed by the Explore agent and confirmed: the flag is off (`config/prod.yml:12`).',
    '- Codes expire: `codes.ts:12`.\n- The flag is off (`config/prod.yml:12`) despite what the Plan agent said.',
    '- Codes expire: `codes.ts:12`.\n- The flag is off at `config/prod.yml:12`, not on as the Plan agent assumed.',
    '- Codes expire: `codes.ts:12`.\n- The LLM reports token usage in `usage.py:14`.',
    '- Codes expire: `codes.ts:12`.\n- We assume UTC in the parser: `parse.py:8`.',
    '- **Claim:** codes expire.\n- **Check:** `codes.ts:12`\n- **Claim:** NTP is off.\n- **Check:** `ntpq -p`',
    '### Codes expire\n\n- Claim: sixty seconds\n- Evidence: `codes.ts:12`\n- Impact: WS1 must be fast\n\n### NTP is off\n\n- Claim: port closed\n- Evidence: `ntpq -p`',
    '```\n$ pip show kit\nVersion: 2.3\n$ ntpq -p\ntimeout\n```\n\n- Prod runs 2.3.\n- NTP is off.',
  ],
  faulty: [
    '- Codes expire: `codes.ts:12`.\n- NTP is off: `boot.c:3`.\n- The ledger has no unique index on the key, which is why duplicates get through.',
    '- Codes expire: `codes.ts:12`.\n- NTP is off: `boot.c:3`.\n- The ledger has no unique index; duplicates are therefore possible.',
    "- Codes expire: `codes.ts:12`.\n- NTP is off: `boot.c:3`.\n- The ledger has no index (Explore agent's finding).",
    '| Fact | Evidence |\n|-|-|\n| Codes expire | `codes.ts:12` |\n| No index | Dan said so |',
    '| Fact | Evidence |\n|-|-|\n| Codes expire | `codes.ts:12` |\n| No index | Reported by the DBA |',
    '| Fact | Evidence |\n|-|-|\n| Codes expire | `codes.ts:12` |\n| No index | Should be the case |',
    '| Fact | Evidence |\n|-|-|\n| Codes expire | `codes.ts:12` |\n| No index | Known behaviour |',
  ],
});

describePhrasings('the layout of the workstreams', {
  kind,
  rules: /depth|deep-without|seams|menu|unknown|forgotten|cycle/,
  frame: '## Workstreams\n\n§',
  sound: [
    '### WS1 Ledger (deep)\n\n`a.ts`. Tests: x.\n\n### WS2 App\n\nNot designed in depth here. Seam: checkout.',
    '### WS1 Ledger (deep)\n\n`a.ts`. Tests: x.\n\n### WS2 App (not deep)\n\nSeam: checkout.',
    '### WS1 Ledger (deep)\n\n`a.ts`. Tests: x.\n\n### WS2 Deep Archive exporter\n\n**Depth:** roadmap\n\nSeam: checkout.',
    '### WS1 Ledger (deep)\n\n`a.ts`. Tests: x.\n\n### WS2 Key rotation (out of scope)\n\nA separate plan.\n\n### WS3 App (roadmap)\n\nSeam: x.\n\n## Build sequence\n\n1. WS1\n2. WS3',
    '### WS1 Ledger (deep)\n\n`a.ts`. Tests: x.\n\n### WS2 Registry — no change needed\n\nIt already serves the key.\n\n### WS3 App (roadmap)\n\nSeam: x.\n\n## Build sequence\n\n1. WS1\n2. WS3',
    '### WS1 Ledger (deep)\n\n`a.ts`. Tests: x.\n\n### WS2 Docs (deep)\n\nUpdate `README.md` and `docs/keys.md`.',
    '### WS1 Ledger (deep)\n\n`a.ts`. Tests: x.\n\n### Downstream consumers (roadmap)\n\n- WS2 App — seam: checkout\n- WS3 Admin — seam: report\n\n## Build sequence\n\n1. WS1\n2. WS2\n3. WS3',
    '### S1 Ledger (deep)\n\n`a.ts`. Tests: x.\n\n### S2 Gateway (deep)\n\n`b.ts`. Tests: y.\n\n## Build sequence\n\n1. S1, with a backup to S3\n2. S2',
    '### W1 Ledger (deep)\n\n`a.ts`. Tests: x.\n\n### W2 Gateway (deep)\n\n`b.ts`. Tests: y.\n\n## Build sequence\n\n| Week | Work |\n|-|-|\n| W41 | W1 |\n| W42 | W2 |',
    '### WS1 Ledger (deep)\n\n`a.ts`. Tests: x.\n\n| Decision | Options | Pick |\n|-|-|-|\n| Store | Redis or Postgres | Postgres |',
    '### WS1 Ledger (deep)\n\n`a.ts`. Tests: x.\n\n| Option | Pros | Cons |\n|-|-|-|\n| **Postgres (this plan)** | durable | slow |\n| Redis | fast | lossy |',
    '### WS1 Ledger (deep)\n\n`a.ts`. Tests: x.\n\nTwo options exist, an index or a cache. An index is safer across instances, so that is what we build.',
    '### WS1 Ledger (deep)\n\n`a.ts`. Tests: x.\n\nThe agents proposed Option A (index) and Option B (cache). Option A, because it survives restarts.',
  ],
});

describePhrasings('a sequence of lettered workstreams', {
  kind,
  rules: /cycle|depends-on|unknown|forgotten/,
  frame:
    '## Workstreams\n\n### A. Ledger (deep)\n\nIndex the key.\n\n### B. Gateway (deep)\n\nForward the header.\n\n### C. SDK (deep)\n\nMint once.\n\n### D. Fan app (roadmap)\n\nRetry.\n\n## Build sequence\n\n§',
  sound: [
    '1. A\n2. B\n3. C\n4. D\n\nCritical path: A → B → D. Runtime flow, for reference: C → B → A.',
    '1. A\n2. B after A\n3. C after B\n4. D\n\nShipping C before B would drop the header.',
    '1. A\n2. B after A\n3. C after B\n4. D\n\nDo not deploy B to production before A.',
    '1. A\n2. B after A\n3. C after B\n4. D\n\nC must not reach any customer before B.',
    '1. A\n2. B after A\n3. C after B\n4. D\n\nNothing in A depends on B.',
    '1. A\n2. B after A\n3. C after B\n4. D\n\nWe considered C before A and rejected it.',
    '| Step | Workstream | Depends on |\n|-|-|-|\n| Index | A | — |\n| Forward | B | A |\n| Enforce | A | B |\n| Mint | C | B |\n| Adopt | D | C |',
    '- A: index\n- B, after A\n- A: enforce, after B\n- C, D',
    '1. Index the key (A)\n2. Forward the header that A needs (B)\n3. Mint (C)\n4. D',
    '1. **A** → unblocks B\n2. **B** → needs A, unblocks C\n3. **C** → depends on B\n4. **D**',
  ],
});

describePhrasings('a proof without a plain command or budget', {
  kind,
  rules: /proof-without/,
  frame: '## Definition of done\n\n§',
  sound: [
    '`TestOneCharge` in the integration repo passes, within 2 min.',
    '`npm run proof`. Budget: fits in the existing CI slot.',
    '`npm run proof` must finish by the end of the 30-minute maintenance window.',
    '`npm run proof` must complete within 5 minutes of starting.',
    '`timeout 300 npm run proof`',
    '`npm run proof` stays below 50 GB scanned.',
    '```sh\n# budget: 5 min\nnpm run proof\n```',
    '```sh\n./proof.sh --max-seconds 90\n```',
    '```yaml\nproof: make drill\nbudget: 5m\n```',
    'The proof script described under Verification passes. Budget: 5 min.',
    'Given a locker an hour slow, when a courier enters a code, then the door opens. Budget: 5 min.',
    'A fresh tenant is provisioned, 100 users are imported and then deleted, and a search across all five stores returns nothing. Budget: 5 min.',
    'See [the drill](drills/rotation.md). Budget: 5 min.',
  ],
});

describePhrasings('headings', {
  kind,
  rules: /missing-section/,
  frame: '# Plan\n\n## Context\n\nx\n\n## Verified facts\n\nx\n\n## Workstreams\n\nx\n\n§',
  sound: [
    '## Things every repo must respect\n\nx\n\n## Finish line\n\nx\n\n## What lands when\n\nx\n\n## Test strategy\n\nx\n\n## Unknowns\n\nx',
    '## Cross-cutting concerns\n\nx\n\n## Definition of done and verification\n\nx\n\n## Build sequence\n\nx\n\n## Risks\n\nx',
    '## Cross-cutting concerns\n\nx\n\n## Definition of done\n\nx\n\n## Build sequence & verification\n\nx\n\n## Risks\n\nx',
    '## Cross-cutting concerns\n\nx\n\n## Definition of done\n\nx\n\n## Build sequence\n\nx\n\n## Verification, risks and open questions\n\nx',
    '## Cross-cutting concerns\n\nx\n\n## Phasing\n\nx\n\n## Definition of done\n\nx\n\n## Verification\n\nx\n\n## Risks\n\nx',
    '## Cross-cutting concerns\n\nx\n\n## Definition of done\n\nx\n\n## Build sequence\n\nx\n\n### Verification\n\nx\n\n## Risks\n\nx',
    '## Cross-cutting concerns\n\nx\n\n## Definition of done\n\nx\n\n## Build sequence\n\nx\n\n## Verification gates\n\nx\n\n## Risk register\n\nx',
    '## Cross-cutting concerns\n\nx\n\n## Definition of done\n\nx\n\n## Build sequence\n\nx\n\n**Verification:** unit tests\n\n**Open questions:** none yet',
  ],
});

describePhrasings('a column for each workstream', {
  kind,
  rules: /depth|deep-without|unknown|forgotten|cycle/,
  frame: '## Workstreams\n\n| | WS1 Clock | WS2 Codes | WS3 App |\n|-|-|-|-|\n§',
  sound: [columns()],
  faulty: [
    columns().replace('deep | deep', 'deep | '),
    columns().replace('`codes.ts`', 'none'),
    columns().replace('expiry', '—'),
    columns().replace('| — | WS1', '| WS2 | WS1'),
    columns().replace(' → WS3', ''),
    columns().replace(' → WS3', ' → WS3 → WS4'),
  ],
});

function columns() {
  return [
    '| Depth | deep | deep | roadmap |',
    '| Files | `clock.c` | `codes.ts` | seam: stop card |',
    '| Tests | drift | expiry | later |',
    '| Depends on | — | WS1 | WS2 |',
    '\n## Build sequence\n\nWS1 → WS2 → WS3',
  ].join('\n');
}

describePhrasings('a dependency in a workstream', {
  kind,
  rules: /depends-on/,
  frame:
    '## Workstreams\n\n### WS1: Clock\n\nEdit `clock.c`. §\n\n### WS2: App\n\nb\n\n## Build sequence\n\n1. WS1\n2. WS2',
  sound: ['Needs nothing from WS2.', 'Needs only a stub of WS2.', 'It is shown by WS2.'],
  faulty: ['Needs WS2.', 'It needs care. This requires WS2.', 'Lands after WS2.'],
});

describePhrasings('the order of risks', {
  kind,
  rules: /risky-order/,
  frame: '## Workstreams\n\n### WS1: Clock\n\n### WS2: App\n\n### WS3: Portal\n\n## Build sequence\n\n§',
  sound: [
    '1. WS1, non-breaking.\n2. WS2',
    '1. WS1, with no breaking change.\n2. WS2',
    '1. WS1: rehearse the irreversible migration on a copy.\n2. WS2',
    '1. WS1, before anything destructive.\n2. WS2',
    '1. WS1\n2. WS2\n3. WS3 goes last, as the biggest risk.',
    '1. WS1 tests the top risk.\n2. WS2\n3. WS3: check the top risk in the field.',
    'WS1 first, then WS2 and WS3 in any order.',
  ],
  faulty: [
    '1. WS1: drop the old table.\n2. WS2',
    '1. Cut all lockers over (WS1).\n2. WS2',
    '1. WS1\n2. WS2\n3. WS3, where we find out whether the flash, our top risk, holds.',
    'WS1, WS2 and WS3 ship in one big-bang release.',
  ],
});

describePhrasings('what the proof shows', {
  kind,
  rules: /shallow-proof|without-command/,
  frame: '## Definition of done\n\n§',
  sound: [
    '`make proof` validates the door.',
    '`curl $LOCKER/open` returns 200, the latch releases and the courier log shows the parcel.',
    '`make door` is no one-off demo: it redeems a one-time code.',
    '`make door` checks that a charge is not repeated.',
  ],
  faulty: [
    'Done when `curl https://gateway/health` returns 200 on every service.',
    'Run `npm run lint`; done when the schemas validate.',
    'All pull requests are merged and `npm test` passes.',
    'Open a locker and close it in a one-off demo.',
    '`make door` wipes the rig, so it cannot be repeated. It is not repeatable.',
  ],
});

describePhrasings('what the context rules out', {
  kind,
  rules: /ruled-out/,
  frame:
    '## Context\n\nWe tried the drift table, and it failed. Locked: the key rotation is separate.\n\n## Workstream A: Clock (deep)\n\n§',
  sound: [
    'The key rotation does not touch this.',
    'Use server time rather than the drift table.',
    'Remove the drift table.',
    'Keep the field ready for the key rotation.',
    'The drift table sits in `drift.c`.',
    'Recommended: server time, because the drift table failed.',
  ],
  faulty: ['Also do the key rotation.', 'The drift table is the default.', 'Implement the key rotation in `keys.c`.'],
});

describePhrasings('what the sequence takes up', {
  kind,
  rules: /ruled-out/,
  frame: '## Context\n\nLocked: the key rotation is separate.\n\n## Build sequence\n\n1. The clock.\n2. §',
  sound: ['Leave the key rotation for later.', 'Ship the clock before the key rotation.'],
  faulty: ['Carry out the key rotation as part of the release.'],
});

describePhrasings('what terse decisions rule out', {
  kind,
  rules: /ruled-out/,
  frame: `## Context\n\nVendor offsets failed when we tried them. ${'3fa9'.repeat(500)} is the build. Locked: key rotation separate, no modem upgrade, no code loss.\n\n## Workstream A: Clock (deep)\n\n§`,
  sound: ['This needs no modem upgrade.', 'Log the modem version.', 'Detect code loss.', 'Delete the vendor offsets.'],
  faulty: ['Also upgrade the modem.', 'The drift defaults to the vendor offset.', 'Implement the key rotation.'],
});

describePhrasings('a choice that a table leaves open', {
  kind,
  rules: /menu-of-options/,
  frame: '## Workstreams\n\n| ID | Depth | Change | Reason |\n| - | - | - | - |\n| WS1 | deep | § |',
  sound: ['Refuse a code that is either late or used | One check'],
  faulty: [
    'Either poll the server or push the time | TBD',
    'Poll the server, or perhaps push the time | Simple',
    'We could poll, or push; any of these might work | Both clocks agree',
  ],
});

describePhrasings('a denial of the checks', {
  kind,
  rules: /thin-verification/,
  frame: '## Verification\n\n- Unit tests: `npm test`.\n§',
  sound: [
    '- In the loop: no refused code on staging.\n- Gate: no drift for a week.',
    '- Open a locker on staging. No cutover until it has opened.',
    '- A courier collects a parcel from the depot locker with its clock set back.',
  ],
  faulty: [
    '- No check on the real system is needed, since the schema validates.',
    '- In the loop: none.\n- Gate: no drift for a week.',
    '- Mocked contract tests for the gateway, the ledger and the courier portal.',
    '- In the loop: open a locker on staging.',
  ],
});

describePhrasings('a denial of other steps', {
  kind,
  rules: /no-(?:advisor|risks|invariant|lesson|locked|root)/,
  frame: '§',
  sound: [
    '## Advisor review\n\nThe advisor found no gap.',
    '## Advisor review\n\nNo advisor review has been run yet.',
    '## Advisor review\n\nThe advisor asked for a retry. It was not incorporated, because the hub retries.',
    '## Risks\n\nNo open questions. The main risk is flash wear.',
    '## Risks\n\nNo known risks, except that the flash may wear.',
    '## Cross-cutting concerns\n\n- No layer rewrites the key.',
  ],
  faulty: [
    '## Advisor review\n\nWe did not run an advisor pass because the plan is simple.',
    '## Advisor review\n\nI reread the plan myself.',
    '## Advisor review\n\nThe advisor found a missing redeploy. We have not addressed it.',
    '## Risks\n\nWe do not foresee any risks; the ledger is well understood.',
    '## Cross-cutting concerns\n\nThere are no shared concerns; `ledger` and `gateway` are independent.',
    '## Context\n\nLeadership asked for one `clock` service. There is no specific incident behind this plan.',
    '## Context\n\nImagine that a courier waited at `locker-7` because its clock drifted.',
    '## Context\n\nOn 3 May 40 lockers stayed shut. We never worked out why.',
    '## Context\n\nOn 3 May 40 lockers stayed shut because of drift. Scope and depth have not been decided.',
  ],
});

describePhrasings("another team's code", {
  kind,
  rules: /assumed-owner/,
  frame: '## Workstream A: Clock (deep)\n\nThe firmware team owns this. §',
  sound: ['We assume that the clock will drift.', 'We assume they will merge it, and confirm that in step 1.'],
  faulty: ['Presumably they will accept the patch.', 'We will patch it without telling them.'],
});

describePhrasings('the check in the loop', {
  kind,
  rules: /shallow-proof/,
  frame: '## Verification\n\n- In the loop: §',
  sound: ['validate the door on the bench.', 'the locker responds, its latch releases and the courier takes a parcel.'],
  faulty: ['the service on staging responds to a ping.'],
});
