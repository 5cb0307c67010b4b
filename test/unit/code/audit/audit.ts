import { expect, it } from 'vitest';
import { auditSource } from '../../../../shared/code/audit';
import type { AuditOptions } from '../../../../shared/code/audit/types';

export type Sample = Record<string, string>;

export function audit(sample: Sample, options?: AuditOptions) {
  const result = auditSource(
    Object.entries(sample).map(([path, text]) => ({ path, text })),
    options,
  );
  expect(result.failures).toEqual([]);
  return result;
}

/** The lines of a sample that hold a mark, as `file:line`. */
export function marked(sample: Sample, mark: string) {
  return Object.entries(sample)
    .flatMap(([path, text]) =>
      text.split('\n').flatMap((line, index) => (line.includes(mark) ? `${path}:${index + 1}` : [])),
    )
    .sort();
}

export const placesOf = (places: readonly { file: string; line: number }[]) =>
  places.map(({ file, line }) => `${file}:${line}`).sort();

/** Each sample must get the rule's warnings on exactly the lines marked `// !`; one with no mark must get none. */
export function checkRule(rule: string, samples: Record<string, Sample>) {
  it.each(Object.entries(samples))('%s', (_name, sample) => {
    const warnings = audit(sample).findings.filter(
      (finding) => finding.rule === rule && finding.severity === 'warning',
    );
    expect(placesOf(warnings)).toEqual(marked(sample, '// !'));
  });
}

/** The severities of a rule's findings in a sample. */
export const severitiesOf = (rule: string, sample: Sample) =>
  audit(sample).findings.flatMap((finding) => (finding.rule === rule ? [finding.severity] : []));

/** A sample with its fault mended: one piece of text replaced, and the marks removed. */
export function mended(sample: Sample, from: string, to: string): Sample {
  if (!Object.values(sample).some((text) => text.includes(from))) throw new Error(`the sample lacks ${from}`);
  return Object.fromEntries(
    Object.entries(sample).map(([path, text]) => [path, text.replace(from, to).replaceAll('// !', '')]),
  );
}

/** An extension host whose listener has these cases. */
export const host = (cases: string) => `import * as vscode from 'vscode';
export function listen({ webview }, data) {
  webview.onDidReceiveMessage((message) => {
    switch (message.type) { ${cases} }
  });
}`;
