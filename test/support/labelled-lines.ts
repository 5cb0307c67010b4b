import fs from 'node:fs';

/** Actions and criteria written for this project, and model-labelled. */
export function labelledLines(label) {
  const rows = fs.readFileSync('test/fixtures/step/lines.tsv', 'utf8').trim().split('\n');
  return rows.map((row) => row.split('\t')).flatMap(([, given, text]) => (given === label ? [text] : []));
}
