import type { PlanContext } from '../../../core/types';
import { lineage, plainName } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import { flatMap } from '../../../document/lists';
import type { Passage, Piece, Plan, Span } from '../../../document/model';
import { hasSubstance } from '../../../document/placeholders';
import { around, spanIn, textAt, within } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { perText } from '../../../base/per-text';
import { anyOf, clausesOf, saysNothing } from '../../../document/points';
import { sectionsFor, writtenPassages } from '../../../core/sections';
import { filesIn } from './artefacts';
import { cellsGiving } from './aspects';
import { depthInCode, depthNamed, depthsAssigned, ownDepth } from './depth';
import { allMentions, wholeMention } from './mentions';
import { referenceFinder } from './references';
import type { Depth, Mention, Workstream } from './types';
import { partsOf, type Part } from './workstream-parts';

const TEST_WORDS = anyOf(
  String.raw`test(?:s|ed|ing)?|(?<!(?:api|protocol|wire|format|public|rfc|follows? the|per the) )specs?|assert(?:s|ed|ions?)?|regressions?|fixtures?|e2e|(?:py|vi|doc)test|jest|[jnx]unit|rspec|playwright|cypress|coverage|suites?|harness|fuzz\w*|golden`,
  String.raw`(?:covered|verified|proven|proved|checked|exercised|guarded|pinned|validated) (?:\w+ )?(?:by|with|in|through)`,
  String.raw`(?:know|shows?|proves?|confirms?) (?:that )?(?:it|this) works|how (?:we(?: will|'ll)?|(?:will|do) we) know|(?:must|has to|have to|should) pass|done when|(?:prove|verify|check|confirm)s? that`,
  String.raw`in ci|ci (?:runs|checks|job)|(?:diffed|compared|replayed|run) (?:\w+ )?against|expect(?:s|ing)? (?:an?|the|no|zero|\d+)|dry run|(?:is|are) replayed (?:with|as|through)|snapshots? of the (?:rendered|output|generated)|(?<!\b(?:the|an?|no|add|with) )guards (?!are\b)\w+|benchmark\w*|simulat(?:or|ion)`,
  String.raw`(?<=^|\. )(?:checks?|proof|verify|verification|validation|acceptance(?: criteria)?|exit(?: criteria)?|qa|ac)(?=[:.]|$)`,
  String.raw`(?:checks?|proof|verify|verification|acceptance|cases)(?=:)|(?:unit|contract|new) (?:cases?|checks?|suite)|integration (?:run|job|cases?|checks?)`,
);
const TEST_FILE = /(?:^|[\\/._ -])(?:tests?|specs?)(?:[\\/._: -]|$)|[a-z]Tests?\b/;
const NO_TESTS =
  /\b(?:no|without) (?:\w+ )?tests?\b|\btest(?:s|ing)?(?::| are| is| will| can) ?(?:be )?(?:none(?! \w+s?\b(?<!yet|planned|needed|for))|n\/a|tb[dc]|todo|later|not needed|to (?:be \w+ed|follow|come)|\w+ (?:out )?(?:later|afterwards))/i;
const TEST_COLUMN =
  /\b(?:tests?|tested|testing|checks?|checked|verif\w+|proof|prove[nd]|covered|shown|evidence|acceptance|done when)\b/;
const FILE_IN_CODE = /(?<![\w./:-])(?:[\w.-]{1,60}\/){1,12}[\w.-]{1,60}\.[a-z]{1,8}\b/;
const TEST_IN_CODE =
  /(?<![a-z.])(?:py|vi)?tests?\b|\.(?:test|spec)\.|\b(?:expect|it|describe)\(|\bassert|^[ \t]*(?:checks|acceptance|verify):/m;
const THE_REST = /\b(?:all|rest|others?|remaining|unless)\b/i;
const REPO = /\b[Rr]epo(?:sitory|s)?: ?([\w@~.][\w@~./\\-]{0,120}\w)/;

const testsIn = perInline((inline): Piece[] =>
  clausesOf(inline)
    .map((clause) => ({ ...clause, text: inline.text.slice(clause.from, clause.to) }))
    .filter(({ text, from, to }) => {
      const namesTestFile = inline.code.some((code) => code.from >= from && code.to <= to && TEST_FILE.test(code.text));
      return namesTestFile || (TEST_WORDS.test(text) && !NO_TESTS.test(text));
    }),
);
const nameKey = perText(plainName);
const repoIn = perInline(({ text }) => REPO.exec(text)?.[1]);

/** The plan's workstreams, in the order in which it introduces them. */
export const workstreamsOf: (context: PlanContext) => readonly Workstream[] = perContext((context) => {
  const parts = flatMap(sectionsFor(context, 'workstreams'), (section) => partsOf(context.plan, section));
  const workstreams = gather(parts).map(({ id, key, parts: own }) => describe(context, id, key, own));
  const depths = depthsGivenElsewhere(context, workstreams);
  return workstreams.map((each) => (each.depth ? each : { ...each, depth: depths.get(each) }));
});

interface Gathered {
  readonly id: string;
  readonly key: string | undefined;
  readonly parts: [Part, ...Part[]];
}

/** Joins an overview row with the text of the same id or name. Two headings of one id stay two workstreams. */
function gather(parts: readonly Part[]): Gathered[] {
  const gathered: Gathered[] = [];
  const known = new Map<string, Gathered>();
  for (const part of parts) {
    const { ids, name } = part.label;
    for (const { id, key } of ids.length > 0 ? ids : [{ id: name, key: undefined }]) {
      const earlier = known.get(key ?? nameKey(name)) ?? (key || part.row ? undefined : rowOpening(name, known));
      const clashes = ids.length === 1 && earlier?.parts.some((other) => isRival(part, other));
      if (earlier && !clashes) earlier.parts.push(part);
      else {
        const entry: Gathered = { id, key, parts: [part] };
        gathered.push(entry);
        known.set(key ?? nameKey(name), entry).set(nameKey(name), entry);
      }
    }
  }
  return gathered;
}

/** The overview row, as yet without a text, whose name opens a longer one: "auth" for "Auth library". */
function rowOpening(name: string, known: ReadonlyMap<string, Gathered>): Gathered | undefined {
  const words = nameKey(name).split(' ', 6);
  return words
    .map((_, count) => known.get(words.slice(0, count + 1).join(' ')))
    .findLast((entry) => entry?.parts.every(({ row }) => row));
}

function isRival(part: Part, other: Part): boolean {
  if (part.label.isPart || other.label.ids.length !== 1 || other.label.name === part.label.name) return false;
  return part.section ? other.section !== undefined : part.row !== undefined && part.row.table === other.row?.table;
}

function describe(context: PlanContext, id: string, key: string | undefined, parts: Gathered['parts']): Workstream {
  const main = parts.find(({ row }) => !row) ?? parts[0];
  const passages =
    parts.length === 1
      ? main.passages
      : [main, ...parts.filter((part) => part !== main)].flatMap((part) => part.passages);
  const tabled = flatMap(parts, (part) => (part.row ? part.passages : []));
  const cells = (aspect: RegExp): Passage[] => cellsGiving(tabled, aspect).filter(({ inline }) => !saysNothing(inline));
  const repo = cells(/^repo/)[0]?.inline.text ?? passages.map(({ inline }) => repoIn(inline)).find(Boolean);
  return {
    start: main.start,
    end: main.end,
    id,
    key,
    name: main.label.name,
    label: main.labelSpan,
    depth: ownDepth(passages) ?? blockDepth(context.plan, main) ?? main.depth ?? groupDepth(context, main),
    repo,
    section: main.section,
    passages,
    files: [...allMentions(passages, filesIn), ...inCode(context.plan, main, FILE_IN_CODE)].filter(
      ({ text }) => text.replace(/\/$/, '') !== repo,
    ),
    tests: [
      ...cells(TEST_COLUMN).map(wholeMention),
      ...allMentions(
        passages.filter((passage) => testsIn(passage.inline).length > 0 && canNameTests(context.plan, passage)),
        testsIn,
      ),
      ...inCode(context.plan, main, TEST_IN_CODE),
    ],
  };
}

/** The first match in each code block, where plans put file trees and test commands. */
function inCode(plan: Plan, span: Span, pattern: RegExp): readonly Mention[] {
  return flatMap(within(plan.code, span), ({ body }) => {
    const match = pattern.exec(textAt(plan, body));
    const start = body.start + (match?.index ?? 0);
    return match ? [{ start, end: start + match[0].length, text: match[0] }] : [];
  });
}

/** The label "Tests", as a heading or in a table, names no test while nothing is written under or beside it. */
function canNameTests(plan: Plan, passage: Passage): boolean {
  const { row, type, section } = passage;
  if (type === 'heading') return hasSubstance(plan, section);
  if (!row) return true;
  const index = row.cells.indexOf(passage);
  const answers =
    row === row.table.header
      ? row.table.rows.map(({ cells }) => cells[index])
      : index === 0
        ? row.cells.slice(1)
        : [passage];
  return answers.some((cell) => cell && !saysNothing(cell.inline));
}

function blockDepth(plan: Plan, part: Part): Depth | undefined {
  return within(plan.code, part)
    .map(({ body }) => depthInCode(textAt(plan, body)))
    .find(Boolean);
}

/** From a heading such as "Deep workstreams" above it. */
function groupDepth({ plan }: PlanContext, part: Part): Depth | undefined {
  const home = part.section?.parent ?? around(plan.passages, part.labelSpan.start)?.section;
  const heading = (home ? lineage(home) : [])[0]?.heading?.inline.prose ?? '';
  return /deep.{1,40}road ?map/i.test(heading) || home?.level === 1 ? undefined : depthNamed(heading);
}

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six'];
const BY_PLACE = new RegExp(
  String.raw`\bthe (first|last|final)(?: (${COUNTS.join('|')}))?(?: work ?streams?| tracks?)? (?:is|are|go|goes|gets?|stays?)\b`,
  'i',
);

/** The workstreams that "the first three are" or "the last is" speaks of. */
function countedOff(words: string, workstreams: readonly Workstream[]): readonly Workstream[] {
  const [, end, number = 'one'] = BY_PLACE.exec(words.toLowerCase()) ?? [];
  const count = COUNTS.indexOf(number) + 1;
  return !end ? [] : end === 'first' ? workstreams.slice(0, count) : workstreams.slice(-count);
}

/** "WS1 and WS2 are deep" above the workstreams counts. The context counts where no workstream calls itself deep. */
function depthsGivenElsewhere(context: PlanContext, workstreams: readonly Workstream[]): Map<Workstream, Depth> {
  const depths = new Map<Workstream, Depth>();
  if (workstreams.every(({ depth }) => depth)) return depths;
  const own = new Set(workstreams.flatMap(({ passages }) => passages));
  const passages = writtenPassages(context, 'workstreams').filter((passage) => !own.has(passage));
  const isNoneDeep = workstreams.every(({ depth }) => depth !== 'deep');
  if (isNoneDeep) passages.push(...writtenPassages(context, 'context'));
  const find = referenceFinder(workstreams);
  let otherwise: Depth | undefined;
  for (const passage of passages.filter(({ inline }) => depthNamed(inline.prose))) {
    const references = find(passage);
    for (const stretch of clausesOf(passage.inline).flatMap(depthsAssigned)) {
      const named = within(references, spanIn(passage, stretch));
      for (const { workstream } of named)
        if (workstream && !depths.has(workstream)) depths.set(workstream, stretch.depth);
      if (named.length > 0) continue;
      const words = passage.inline.prose.slice(stretch.from, stretch.to);
      const counted = countedOff(words, workstreams);
      for (const workstream of counted) depths.set(workstream, stretch.depth);
      if (counted.length === 0 && THE_REST.test(words)) otherwise = stretch.depth;
    }
  }
  // A plan that marks only its roadmap workstreams means the others to be deep.
  const unmarked = workstreams.filter(({ depth }) => !depth).length;
  if (isNoneDeep && unmarked > 1 && unmarked < workstreams.length) otherwise ??= 'deep';
  if (otherwise) for (const each of workstreams) depths.set(each, depths.get(each) ?? otherwise);
  return depths;
}
