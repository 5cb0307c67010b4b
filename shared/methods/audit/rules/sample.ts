export const CONTESTED = '`volume` | Mixer + Store | `mixer.ts:8` | Yes | A late sync undoes a change';

/** A conflict matrix with the given rows, for the rules' examples. */
export function matrix(...rows: readonly string[]): string {
  const lines = [
    'Variable | Current Owner | Logic Location | Redundancy | Risk',
    '--- | --- | --- | --- | ---',
    ...rows,
  ];
  return `## Conflict Matrix\n\n${lines.map((line) => `| ${line} |\n`).join('')}`;
}

/** A matrix with one contested variable, and a further section. */
export function report(heading: string, body: string): string {
  return `${matrix(CONTESTED)}\n## ${heading}\n\n${body}\n`;
}
