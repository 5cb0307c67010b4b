/** Plans and source files of any size. No two passages are alike, so that no cache flatters the figures. */

const NOUNS = [
  'basket',
  'invoice',
  'roster',
  'playlist',
  'forecast',
  'ticket',
  'ledger',
  'route',
  'badge',
  'quota',
  'draft',
];
const noun = (index: number): string => `${NOUNS[index % NOUNS.length]}${index}`;
const numbered = (count: number, write: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => write(index + 1)).join('');
const section = (title: string, count: number, write: (name: string, index: number) => string): string =>
  `\n## ${title}\n\n${numbered(count, (index) => write(noun(index), index))}`;

/** The files that the plans cite. */
export const PROJECT = {
  'package.json': '{ "scripts": { "build": "tsc", "test": "node --test" } }',
  'src/app.ts': 'export const app = 1;\n'.repeat(50),
};

const KINDS = {
  generic: (count: number): string =>
    `# Implementation Plan: exports\n${numbered(count, (index) => {
      const name = noun(index);
      return `
### Task ${index}: Export the ${name}

The **${name}** is written by \`src/app.ts:${(index % 50) + 1}\` today, and the export has to keep its
order. See [the notes](src/app.ts) before you start on the ${name}.

- [${index % 3 ? ' ' : 'x'}] Create \`src/export/${name}.ts\` with \`write${index}\`
${numbered(index % 4, (step) => `  - [x] Cover case ${step} of the ${name}\n`)}- [ ] Run \`npm test\` for the ${name}

| Field | Source |
| --- | --- |
| ${name}.id | database |

\`\`\`ts
${numbered((index % 5) + 1, (line) => `export const ${name}Line${line} = read(${index});\n`)}\`\`\`
`;
    })}`,

  stateful: (count: number): string =>
    [
      '# Plan: one writer\n\n## Goal and Scope\n\nThe server becomes the writer.\n\n- Stays fixed: the socket.\n- Out of scope: search.\n',
      section(
        'Ownership Model',
        count,
        (name) => `- The server owns the ${name} in steady state; the panel only mirrors the ${name}.\n`,
      ),
      section(
        'Allowed Triggers',
        count,
        (name) => `- A click by the user on the ${name} may send a ${name} command.\n`,
      ),
      section('Forbidden Triggers', count, (name) => `- A ${name} status from the server must not send bootstrap.\n`),
      section(
        'Cache and Reconnect',
        count,
        (name) => `- Cache update: each ${name} status overwrites the cached ${name}.\n`,
      ),
      section('Invariants', count, (name) => `- The ${name} in \`src/app.ts\` never moves backwards.\n`),
      section(
        'Test Plan',
        count,
        (name) => `- Negative: feed 50 ${name} updates and assert that no bootstrap is sent.\n`,
      ),
    ].join(''),

  ecosystem: (count: number): string =>
    [
      '# Plan: one key\n\n## Context\n\nIn March a retry charged twice. The root cause was a lost key.\n',
      section('Verified facts', count, (name) => `- The ${name} service drops the key: \`src/app.ts:3\`.\n`),
      section(
        'Workstreams',
        count,
        (name, index) =>
          `### WS${index}: ${name} (deep)\n\nForward the key of the ${name} in \`src/app.ts\`. Test: the ${name} key arrives.\n\n`,
      ),
      section(
        'Build sequence',
        count,
        (_, index) => `${index}. WS${index} ${index > 1 ? `depends on WS${index - 1}` : 'goes first'}.\n`,
      ),
    ].join(''),

  audit: (count: number): string =>
    [
      '# State audit\n\n## Conflict Matrix\n\n| Variable | Current Owner | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|\n',
      numbered(
        count,
        (index) =>
          `| \`${noun(index)}\` | Engine + Store | \`src/app.ts:4\` | Yes | A late sync reverts the ${noun(index)} |\n`,
      ),
      section('Systemic Fragility', count, (name) => `- A packet for \`${name}\` can land after the click.\n`),
      section('Redundancy Analysis', count, (name) => `- \`${name}\`: keep one copy.\n`),
      section(
        'Sovereignty Roadmap',
        count,
        (name, index) => `${index}. Make the controller the owner of \`${name}\`.\n`,
      ),
    ].join(''),

  step: (count: number): string =>
    `# Step Plan: exports\n\n<mission>\nThe checks are \`npm run build\` and \`npm test\`, at 0 errors / 0 warnings.\n</mission>\n${numbered(
      count,
      (index) => {
        const name = noun(index);
        return `
<block id="${String(index % 100).padStart(2, '0')}-${name}">
## Step ${index}: Move the ${name}

<intro>
No preconditions. Moves the ${name} out of src/app.ts, so that it can be loaded alone.
</intro>

<actions>
- action: Create src/${name}.ts with the ${name} constant
- action: Delete the ${name} constant from src/app.ts
</actions>

<success>
- [ ] \`grep -n ${name} src/app.ts\` → 0 matches
- [ ] \`npm run build\` → 0 errors / 0 warnings
- [ ] \`npm test\` → 0 errors / 0 warnings
</success>
</block>
`;
      },
    )}`,
};

export type Kind = keyof typeof KINDS;
export const PLAN_KINDS = Object.keys(KINDS) as Kind[];
export const kindAt = (index: number): Kind => PLAN_KINDS[index % PLAN_KINDS.length] ?? 'generic';

export function generatePlan(kind: Kind, bytes: number): string {
  const perUnit = (KINDS[kind](120).length - KINDS[kind](100).length) / 20;
  return KINDS[kind](Math.max(1, Math.round(bytes / perUnit)));
}

export function generateGuide(index: number): string {
  return `# The ${noun(index)}\n${section('Usage', 12, (name) => `Call \`open(${index})\` to get the ${name}, and close it when you are done.\n\n`)}`;
}

/** A store, a component, or a host module that answers their messages. */
export function generateSource(index: number): string {
  const group = index - (index % 3);
  const fields = (write: (name: string) => string): string => numbered(24, (field) => write(noun(group * 24 + field)));
  if (index % 3 === 0) {
    return `import { create } from 'zustand';\nexport const useStore${group} = create((set) => ({\n${fields((name) => `  ${name}: 0,\n  set_${name}: (value: number) => set((state) => ({ ${name}: Math.max(state.${name}, value) })),\n`)}}));\n`;
  }
  if (index % 3 === 1) {
    return `import { useStore${group} } from './file${group}';\nconst vscode = acquireVsCodeApi();\n${fields((name) => `export function Show_${name}() {\n  const value = useStore${group}((state) => state.${name});\n  return <button onClick={() => vscode.postMessage({ type: '${name}', value })}>{value}</button>;\n}\n`)}`;
  }
  return `import * as vscode from 'vscode';\nexport function listen${group}(panel: vscode.WebviewPanel, log: (text: string) => void) {\n  panel.webview.onDidReceiveMessage((message) => {\n    switch (message.type) {\n${fields((name) => `      case '${name}':\n        log(\`${name} is now \${message.value}\`);\n        break;\n`)}    }\n  });\n}\n`;
}
