import fc from 'fast-check';

export const SEEDED = { seed: 20261225, numRuns: 300 };

const BLOCK_LINES = [
  ...['', '', '', 'Plain words', 'more *words* here', '# Title', '## Part', '### Detail ###', '===', '---', '* * *'],
  ...['- item', '- [ ] open', '- [x] done', '* other', '  - nested', '    - deeper', '\t- tabbed', '  wrapped'],
  ...['1. first', '1) other', '   ```', '```', '```ts', '~~~', '````', '    indented', '> quoted', '> - [ ] quoted task'],
  ...['<!-- note -->', '<!--', '-->', '<pre>', 'text </pre>'],
];

const PLAN_LINES = [
  ...['---', 'planwarden: stateful', 'todos:', '  - id: a', '    content: "Do it"', '    status: pending', '    dependencies: [a, b]'],
  ...['<mission>', '</mission>', '<block id="01-a">', "<block id='2'>", '</block>', '<intro>', 'x</intro>', '</intro>', '<files>', '</files>'],
  ...['<actions>', '</actions>', '<red>', '</red>', '<success>', '</success>', '- action: Delete src/a.ts', '- test: adds', '## Step 1: A'],
  ...['## Ownership Model', '## Allowed Triggers', '## Forbidden Triggers', '## Test Plan', '## 3. Invariants', '## Cache / Reconnect'],
  ...['## Conflict Matrix', '## Sovereignty Roadmap', '## Verified facts', '### WS1: A (deep)', '## Build sequence', '## Context'],
  ...['| Variable | Current Owner |', '| --- | --- |', '| `a` | Store + UI |', '| | |', '2. WS1 depends on WS2.', '- TBD', '[TODO: this]'],
  ...['- The host owns the cart.', '- The view owns the cart.', '- A ping may send bootstrap.', '- A ping must not send bootstrap.'],
  ...['- [ ] `npm run lint` → 0 errors', 'See `src/a.ts:99` and [b](src/b.ts).', '### Task 1: A', '- [ ] T001 [P] Add x in a/b.ts'],
  ...['**bold `code', '“curly” ☕ 😀', '<!-- planwarden-disable-next-line -->'],
];

/** Documents of block-level Markdown that CommonMark and we must read alike. */
export const blockMarkdown = fc.array(fc.constantFrom(...BLOCK_LINES), { maxLength: 25, size: 'max' }).map((lines) => lines.join('\n'));

/** Half-typed plans of every kind, with some noise. */
export const planText = fc
  .tuple(
    fc.array(fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...BLOCK_LINES, ...PLAN_LINES, ...PLAN_LINES) }, fc.string({ unit: 'binary' })), {
      maxLength: 50,
      size: 'max',
    }),
    fc.constantFrom('\n', '\r\n'),
  )
  .map(([lines, eol]) => lines.join(eol));
