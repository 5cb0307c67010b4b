/**
 * Measures how comments follow their passages through real revisions, against git's word diff. See docs/accuracy.md.
 * Usage: tsx scripts/measure-comments.mts LIST [DISPUTES]. Each line of LIST is a repository's folder, a tab and a
 * plan's path. DISPUTES gets a line of JSON for each comment that git places otherwise.
 */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { digestOf } from '../shared/base/digest';
import { around } from '../shared/base/spans';
import { follow } from '../shared/document/follow';
import type { Plan } from '../shared/document/model';
import { parsePlan } from '../shared/document/parse';
import { anchorAt, type Unit, unitsOf } from '../shared/document/units';

const REVISIONS_PER_PLAN = 2;
const COMMENTS_PER_REVISION = 60;

const [list = '', disputes] = process.argv.slice(2);
const counts = new Map<string, number>();
const count = (name: string): unknown => counts.set(name, (counts.get(name) ?? 0) + 1);
const git = (folder: string, ...args: string[]): string =>
  spawnSync('git', ['-C', folder, ...args], { encoding: 'utf8', maxBuffer: 1e9 }).stdout;
const wordsOf = (text: string): number[] => Array.from(text.matchAll(/[^ \t\r\n]+/g), ({ index }) => index);

/** For each old passage, how many of its words git carries into each new one. */
function carried(diff: string, before: Plan, after: Plan): Map<Unit, Map<Unit, number>> {
  const [olds, news] = [wordsOf(before.text), wordsOf(after.text)];
  const result = new Map<Unit, Map<Unit, number>>();
  let [a, b] = [0, 0];
  for (const line of diff
    .slice(diff.indexOf('\n@@') + 1)
    .split('\n')
    .slice(1)) {
    for (let left = wordsOf(line.slice(1)).length; left > 0 && /^[-+ ]/.test(line); left--) {
      const from = line[0] === '+' ? undefined : around(unitsOf(before).list, olds[a++] ?? -1);
      const to = line[0] === '-' ? undefined : around(unitsOf(after).list, news[b++] ?? -1);
      if (from && to) result.set(from, (result.get(from) ?? new Map()).set(to, (result.get(from)?.get(to) ?? 0) + 1));
    }
  }
  if (a !== olds.length || b !== news.length) result.clear();
  return result;
}

function measure(name: string, diff: string, before: Plan, after: Plan): void {
  const words = carried(diff, before, after);
  if (words.size === 0) return void count('revisions that git could not align');
  count('revisions');
  const same = (plan: Plan, unit: Unit): Unit[] => unitsOf(plan).list.filter(({ quote }) => quote === unit.quote);
  const sample = unitsOf(before)
    .list.filter(({ quote }) => wordsOf(quote).length >= 3)
    .map((unit) => ({ unit, lot: digestOf(`${unit.start} ${name}`.repeat(2)) }))
    .sort((x, y) => x.lot.localeCompare(y.lot));
  sample.forEach(({ unit }, rank) => {
    const [[heir, kept] = [undefined, 0]] = [...(words.get(unit) ?? [])].sort(([, x], [, y]) => y - x);
    const twins = same(after, unit);
    // Git knows no moves, but a passage that both versions hold exactly once is beyond doubt.
    const moved = twins.length === 1 && same(before, unit).length === 1 ? twins[0] : undefined;
    const truth = moved ?? (kept >= 3 && kept * 2 >= wordsOf(unit.quote).length ? heir : undefined);
    const kind = !truth ? 'lost by git' : truth.quote === unit.quote ? 'unchanged' : 'reworded';
    const isDrawn = rank < COMMENTS_PER_REVISION;
    // Rewordings are few and matter most, so a wider draw of them is counted apart.
    if (!isDrawn && !(kind === 'reworded' && rank < 5 * COMMENTS_PER_REVISION)) return;
    const { anchor } = anchorAt(before, unit) ?? {};
    if (!anchor) return;
    const { passage, span, doubtful } = follow(after, anchor);
    const pieces =
      span && passage !== 'gone'
        ? unitsOf(after).list.filter(({ start, end }) => start < span.end && end > span.start)
        : [];
    const landed = pieces.find((piece) => piece === truth) ?? pieces[0];
    const outcome = !landed
      ? 'gone'
      : landed === truth
        ? 'right'
        : doubtful
          ? 'elsewhere, doubtful'
          : 'elsewhere, silent';
    if (isDrawn) count(`${kind}: ${outcome}`);
    if (kind === 'reworded') count(`wider draw of reworded: ${outcome}`);
    const dispute = {
      name,
      kind,
      outcome,
      isDrawn,
      was: unit.quote,
      git: truth?.quote,
      landed: pieces.map(({ quote }) => quote).join(' '),
    };
    if (disputes && landed !== truth) fs.appendFileSync(disputes, `${JSON.stringify(dispute)}\n`);
  });
}

for (const row of fs.readFileSync(list, 'utf8').trim().split('\n')) {
  const [folder = '', path = ''] = row.split('\t');
  const log = git(folder, 'log', '--reverse', '--raw', '--no-abbrev', '--format=', '--diff-filter=M', '--', path);
  let taken = 0;
  for (const [, from = '', to = ''] of log.matchAll(/^:\d+ \d+ (\w+) (\w+)/gm)) {
    const [before, after] = [from, to].map((blob) => parsePlan(git(folder, 'cat-file', 'blob', blob))) as [Plan, Plan];
    // Ticking boxes, or adding to the end, is no revision.
    if (unitsOf(before).list.filter(({ digest }) => !unitsOf(after).places.has(digest)).length < 3) continue;
    const diff = git(folder, 'diff', '--histogram', '--word-diff=porcelain', '-U1000000', from, to);
    measure(`${path} ${to.slice(0, 8)}`, diff, before, after);
    if (++taken === REVISIONS_PER_PLAN) break;
  }
}
for (const [name, number] of [...counts].sort()) console.log(`${name}\t${number}`);
