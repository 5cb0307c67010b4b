/** A small project and the frames of plans about it. */

export const files = {
  'package.json': JSON.stringify({
    scripts: { build: 'tsc', test: 'vitest', 'test:e2e': 'playwright test', typecheck: 'tsc' },
    devDependencies: { vitest: '4' },
  }),
  '.gitignore': 'generated',
  'src/cart/total.ts': 'export function roundTotal() {\n  return 1;\n}\n',
  'src/cart/xml.ts': 'export const toXml = 1;\n',
  'docs/cart.md': '# Cart\n',
  'packages/web/package.json': JSON.stringify({ name: '@shop/web', scripts: { preview: 'vite' } }),
  'packages/web/src/App.tsx': 'export const App = 1;\n',
};

export const generic = { files };
export const step = { files, kind: 'step' };
export const ecosystem = { files, kind: 'ecosystem' };
export const audit = { files, kind: 'audit' };
export const stateful = { files, kind: 'stateful' };

export const block = (number, action, criterion = '[ ] `npm test` exits 0') => `<block id="0${number}-work">
## Step ${number}: Work

<actions>
- action: ${action}
</actions>

<success>
- ${criterion}
</success>
</block>

`;

export const mission = (text = 'The check is `npm test`. The code is in src/cart/total.ts.') =>
  `<mission>\n${text}\n</mission>\n\n`;

export const steps = (...actions) => mission() + actions.map((action, index) => block(index + 1, action)).join('');

export const facts = (fact) => `## Verified facts\n\n- Totals are rounded (\`src/cart/total.ts:2\`).\n- ${fact}\n`;
