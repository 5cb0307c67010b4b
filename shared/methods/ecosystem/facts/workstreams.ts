import { perText } from '../../../base/per-text';
import { around, spanIn, within } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { sectionsFor, writtenPassages } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import { plainName } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import { flatMap } from '../../../document/lists';
import type { Passage, Section, Span } from '../../../document/model';
import { stancesOn } from '../../../language/denial';
import { statementsIn } from '../../../language/statements';
import { anyOf } from '../../../language/words';
import { filesIn } from './artefacts';
import { depthAnswered, depthIn, depthNamed, depthsAssigned, type Depth } from './depth';
import { allMentions, firstMention, inCode, leadsOf, wholeMention, type Mention } from './mentions';
import { answersOf, isNil, notationFor, notesOf } from './notes';
import { referenceFinder } from './references';
import { partsOf, type Part } from './workstream-parts';

/** Its span is all of its text. A range such as `C..E` gives one workstream for each id, all with the same span. */
export interface Workstream extends Span {
  /** As the plan calls it: `WS1`, `A`, or the name where it has no id. */
  readonly id: string;
  /** The id without words such as "Workstream", so that `WS 1` and `Workstream 1` are equal. */
  readonly key: string | undefined;
  readonly name: string;
  /** The heading, bold lead or cell that introduces it. */
  readonly label: Span;
  readonly depth: Depth | undefined;
  readonly repo: string | undefined;
  /** Undefined for a list item, paragraph or table row. */
  readonly section: Section | undefined;
  /** Its label and text, and its row in an overview table. */
  readonly passages: readonly Passage[];
  readonly files: readonly Mention[];
  readonly tests: readonly Mention[];
  /** Where later work will attach, or its phases. */
  readonly seam: Mention | undefined;
}

const TEST_WORDS = anyOf(
  String.raw`test(?:s|ed|ing)?|(?<!(?:api|protocol|wire|format|public|rfc|follows? the|per the) )specs?|assert(?:s|ed|ions?)?|regressions?|fixtures?|e2e|(?:py|vi|doc)test|jest|[jnx]unit|rspec|playwright|cypress|coverage|suites?|harness|fuzz\w*|golden|in ci`,
  String.raw`(?:covered|verified|proven|checked|exercised|validated) (?:\w+ )?(?:by|with|in)|(?:know|shows?|proves?) (?:that )?it works|(?:will we|we will) know|must pass|done when|(?:prove|verify|check|confirm)s? that`,
);
const TEST_FILE = /(?:^|[\\/._ -])(?:tests?|specs?)(?:[\\/._: -]|$)|[a-z]Tests?\b/;
const NO_TESTS =
  /\b(?:no|without) (?:\w+ )?tests?\b|\btest(?:s|ing)? (?:\w+ ){0,3}(?:later|afterwards|not needed|to follow)/i;
const seam = stancesOn(
  anyOf(
    'seams?|endpoints?|hooks?|attach\\w*|plugs? in\\w*|(?:insertion|extension|entry) points?|interface|api|flag|migration',
    String.raw`phase[sd]?|stage[sd]?|[PV]\d|steps?|waves?|milestones?|first|then|next|before|after(?:wards)?|once|now\b.{1,80}\blater`,
  ),
);
const FILE_IN_CODE = /(?<![\w./:-])(?:[\w.-]{1,60}\/){1,12}[\w.-]{1,60}\.[a-z]{1,8}\b/;
const TEST_IN_CODE =
  /(?<![a-z.])(?:py|vi)?tests?\b|\.(?:test|spec)\.|\b(?:expect|it|describe)\(|\bassert|^[ \t]*(?:checks|acceptance|verify):/m;
const DEPTH_IN_CODE = /(?<=^[ \t"-]{0,12}depth"? ?[:=]).{1,40}/im;
const THE_REST = /\b(?:all|rest|others?|remaining|unless)\b/i;

const testsIn = perInline((inline) =>
  statementsIn(inline).filter(({ words: { text }, from, to }) => {
    const namesTestFile = inline.code.some((code) => code.from >= from && code.to <= to && TEST_FILE.test(code.text));
    return namesTestFile || (TEST_WORDS.test(text) && !NO_TESTS.test(text) && !isNil(text.replace(/^\w+(?:: |$)/, '')));
  }),
);
const nameKey = perText(plainName);

/** The plan's workstreams, in the order in which it introduces them. */
export const workstreamsOf: (context: PlanContext) => readonly Workstream[] = perContext((context) => {
  const parts = flatMap(sectionsFor(context, 'workstreams'), (section) =>
    partsOf(context.plan, section, notationFor(context, 'workstreams')),
  );
  const workstreams = gather(parts).map((each) => describe(context, each));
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

function describe(context: PlanContext, { id, key, parts }: Gathered): Workstream {
  const main = parts.find(({ row }) => !row) ?? parts[0];
  const passages = flatMap([main, ...parts.filter((part) => part !== main)], (part) => part.passages);
  const answers = (field: string): Mention[] => answersOf(context, 'workstreams', field, passages);
  const repo = /^[\w@~.][\w@~./\\-]{0,120}\w/.exec(answers('repository')[0]?.text ?? '')?.[0];
  const body = passages.filter(({ type }) => type !== 'heading');
  return {
    start: main.start,
    end: main.end,
    id,
    key,
    name: main.label.name,
    label: main.labelSpan,
    depth: depthOf(context, main, passages),
    repo,
    section: main.section,
    passages,
    files: [...allMentions(passages, filesIn), ...inCode(context.plan, main, FILE_IN_CODE)].filter(
      ({ text }) => text.replace(/\/$/, '') !== repo,
    ),
    tests: [...answers('tests'), ...allMentions(body, testsIn), ...inCode(context.plan, main, TEST_IN_CODE)],
    seam: answers('seam')[0] ?? firstMention(body, seam.affirmed),
  };
}

/** From the nearest place that gives one: the label "Depth", the title, a sentence, a code block, a line or heading above. */
function depthOf(context: PlanContext, part: Part, passages: readonly Passage[]): Depth | undefined {
  const { plan } = context;
  const { fieldOf } = notationFor(context, 'workstreams');
  const exact = (text = ''): Depth | undefined =>
    (['deep', 'roadmap'] as const).find((depth) => depth === fieldOf(text));
  const answered = ({ text }: Mention): Depth | undefined => {
    const [answer = ''] = text.split(/[.;] /, 1);
    return exact(answer) ?? depthAnswered(answer);
  };
  const tag = /\(([^()]{1,30})\)$/.exec(passages[0]?.inline.text ?? '')?.[1] ?? '';
  const home = part.section?.parent ?? around(plan.passages, part.labelSpan.start)?.section;
  const above = home?.level === 1 ? '' : (home?.heading?.inline.prose ?? '');
  return (
    notesOf(context, 'workstreams', 'depth', passages).map(answered).find(Boolean) ??
    exact(tag) ??
    passages.map(depthIn).find(Boolean) ??
    (part.section && /^\w+$/.test(tag) ? depthAnswered(tag) : undefined) ??
    inCode(plan, part, DEPTH_IN_CODE).map(answered).find(Boolean) ??
    part.depth ??
    depthNamed(above.replace(/deep.{1,40}road ?map/i, ''))
  );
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
    for (const stretch of statementsIn(passage.inline).flatMap(depthsAssigned)) {
      const named = within(references, spanIn(passage, stretch));
      for (const { workstream } of named)
        if (workstream && !depths.has(workstream)) depths.set(workstream, stretch.depth);
      if (named.length === 0 && THE_REST.test(passage.inline.prose.slice(stretch.from, stretch.to)))
        otherwise = stretch.depth;
    }
  }
  // A plan that marks only its roadmap workstreams means the others to be deep.
  const unmarked = workstreams.filter(({ depth }) => !depth).length;
  if (isNoneDeep && unmarked > 1 && unmarked < workstreams.length) otherwise ??= 'deep';
  if (otherwise) for (const each of workstreams) depths.set(each, depths.get(each) ?? otherwise);
  return depths;
}

/** What the map lists: its "Repository" column, or else each entry that names a path or a workstream's repository. */
export function repositoriesOf(context: PlanContext): readonly Mention[] {
  const noted = answersOf(context, 'ecosystem-map', 'repository');
  const leads = leadsOf(writtenPassages(context, 'ecosystem-map'));
  if (noted.length > 0 || leads.length === 0) return noted;
  const find = referenceFinder(workstreamsOf(context));
  return leads.filter((each) => each.inline.code.length > 0 || find(each).length > 0).map(wholeMention);
}
