/** The files that a plan says it changes, each with what became of it. */

import type { PlanContext } from '../../../core/types';
import type { Action, Change } from '../../../core/work';
import { baseName, folderOf, joinPath } from '../../../base/paths';
import { around, textAt } from '../../../base/spans';
import { groupBy } from '../../../base/group';
import { headerAbove } from '../../../document/points';
import { perContext } from '../../../core/per-context';
import { fileHistory, type FileUse } from '../../citations/facts/history';
import { citationsIn, isPassage } from '../../citations/facts/in-plan';
import { isNoClaim } from '../../citations/facts/territory';
import { unitAt } from '../../tasks/units';
import { isNoWork, labelsOf } from '../../tasks/units/marks';
import { elementsIn } from '../../tasks/units/elements';
import { isFinishedAt } from './claims';

export interface PlannedFile {
  readonly path: string;
  readonly action: Action;
  /** The places that say so, in order. */
  readonly uses: readonly FileUse[];
  readonly change: Change | undefined;
}

export const isFolder = ({ citation, resolution }: FileUse): boolean =>
  resolution.status === 'found' ? resolution.type === 'folder' : citation.folder;

/** A migration gets its number when it is made. */
const keyOf = (path: string): string =>
  baseName(path)
    .replace(/^V?\d[\d_-]{2,}/, '')
    .toLowerCase();

const folderKey = (path: string): string => `/${folderOf(path)}`.replace(/\/\d{8,}_/g, '/').toLowerCase();

const changesByName = perContext(({ work }) =>
  groupBy(
    (work?.changes ?? []).flatMap((change) =>
      [change.path, ...(change.from ? [change.from] : [])].map((name) => ({ name, change })),
    ),
    ({ name }) => keyOf(name),
  ),
);

/** The changed files that a path in the plan may mean. A full path means no other file that ends with it. */
export function changesAt(context: PlanContext, { citation, resolution }: FileUse): { name: string; change: Change }[] {
  const written = joinPath(citation.path).replace(/^(?:\.\.\/)+/, '');
  const found = resolution.status === 'found' ? resolution.path : undefined;
  const namesakes = changesByName(context).get(keyOf(written)) ?? [];
  const exact = namesakes.filter(({ name }) => name === (found ?? written));
  if (exact.length > 0 || (found === written && written.includes('/'))) return exact;
  const folder = folderKey(written);
  return namesakes.filter(({ name }) => {
    const own = folderKey(name);
    // An absolute path is one on the author's machine.
    return (
      folder === '/' || own.endsWith(folder) || (citation.path.startsWith('/') && own !== '/' && folder.endsWith(own))
    );
  });
}

const REPORTED =
  /(?:^|[:;,.)] |\band )(?:(created|added)|updated|modified|edited|changed|rewrote|extended) (?:the )?$/i;
const CREATES_ABROAD = /(创建|新建|[Ee]rstellen?|[Cc]rear|[Cc]réer|[Cc]riar|[Сс]оздать)[:：]? ?$/;
const FILES_HEADING = /^(?:files (?:changed|touched|affected|to change)|(?:changed|touched|affected) files)$/i;
const FILES_LABEL = /^files?(?: (?:changed|touched|affected))?: ?(?:\S+, )*$/i;

/** A finished task may tell of its work in the past tense, and a task may only list its files. */
export function asReported(context: PlanContext, use: FileUse): FileUse {
  const { citation, intent } = use;
  const done = use.done || isFinishedAt(context, citation.start, use.file.plan);
  if (intent === 'mention' && isDeclared(context, use))
    return { ...use, done, intent: 'modify', citation: { ...citation, certain: use.resolution.status === 'found' } };
  if (intent !== 'mention' || !('inline' in citation.holder) || use.evidence) return { ...use, done };
  const { text } = citation.holder.inline;
  const before = text.slice(0, Math.max(0, text.indexOf(citation.path))).slice(-600);
  const reported = (done ? REPORTED.exec(before) : null) ?? CREATES_ABROAD.exec(before);
  const heading = isPassage(citation.holder) && before === '' ? citation.holder.section.heading?.inline.text : '';
  const isListed = FILES_LABEL.test(before) || FILES_HEADING.test(heading ?? '');
  if (!reported && !isListed)
    return isSubjectOfBox(use, before)
      ? { ...use, done, intent: 'modify', citation: { ...citation, certain: false } }
      : { ...use, done };
  return {
    ...use,
    done,
    intent: reported?.[1] ? 'create' : 'modify',
    citation: { ...citation, certain: !reported?.[1] },
  };
}

const fileElements = perContext(({ plan, method }) => (method.isTagged ? [] : elementsIn(plan, 'files')));

/** It stands in a task's `<files>`, in its row's column of files, or in a list such as `files_modified`. */
export function isDeclared(context: PlanContext, { citation: { holder, start }, file: { plan } }: FileUse): boolean {
  if (holder === plan.frontMatter) {
    const keys = textAt(plan, { start: holder.start, end: start }).match(/^[\w-]+(?=:)/gm);
    return /modif|chang|touch/i.test(keys?.at(-1) ?? '');
  }
  if (plan !== context.plan) return false;
  const column = isPassage(holder) && unitAt(context, start)?.form === 'row' ? headerAbove(holder) : undefined;
  return /^files?(?:\(s\))?$/i.test(column?.inline.text ?? '') || around(fileElements(context), start) !== undefined;
}

const LOOKS =
  /\b(?:read|see|like|as|per|from|same|existing|follow\w*|mirror\w*|match\w*|use|using|reuse|call|import|find|locate|trace|study|analy[sz]e|understand|explore|examine|look|note|document\w*|describe\w*|decide|compare|test|tests|pass\w*|defined|exists?|is|are|has)\b/i;
const CHANGES_ABROAD =
  /(?:修改|更新|编辑|[Ää]ndere|[Bb]earbeite|[Mm]odifi(?:car|er)|[Aa]ctualizar|[Ии]зменить|[Оо]бновить):? ?$/;

/** A box whose only file is where its work takes place: "Round the total in x", "x: round the total". */
function isSubjectOfBox({ citation: { holder, path, present, form }, resolution }: FileUse, before: string): boolean {
  if (!isPassage(holder) || !holder.item?.box || holder.item.lead !== holder || form === 'command') return false;
  if (present || resolution.status !== 'found' || isNoWork(labelsOf(holder.item))) return false;
  const after = holder.inline.text.slice(before.length + path.length);
  const isPlace = before === '' ? /^(?::| [—–-]) /.test(after) : /(?: in | \()$/.test(before) && /^\)?\.?$/.test(after);
  return (
    CHANGES_ABROAD.test(before) || (isPlace && !LOOKS.test(holder.inline.prose) && citationsIn(holder).length === 1)
  );
}

const BAN_BEFORE =
  /\b(?:(?:do not|don't|never|must not|without) (?:touch|modify|edit|chang)\w*|no (?:code )?(?:changes?|edits?) (?:to|in)):? (?:the )?$/i;
const BAN_AFTER =
  /^\W{0,3}(?:must not (?:change|be (?:changed|modified|edited|touched))|(?:stays|remains|is) (?:unchanged|untouched))(?:\.|$)/i;

/** The plan says that the file stays as it is. */
export function isBan({ citation: { holder, path } }: FileUse): boolean {
  const text = 'inline' in holder ? holder.inline.text : '';
  const at = text.indexOf(path);
  const after = text.slice(at + path.length, at + path.length + 60);
  return (
    at >= 0 &&
    ((BAN_BEFORE.test(text.slice(Math.max(0, at - 60), at)) && !/^(?:'s| [a-z]+\b(?<!or|and))/.test(after)) ||
      BAN_AFTER.test(after))
  );
}

export const plannedFiles: (context: PlanContext) => readonly PlannedFile[] = perContext((context) => {
  const named = fileHistory(context).all.flatMap((written) => {
    const use = asReported(context, written);
    if (use.intent === 'mention' || (use.citation.absent && use.intent !== 'delete') || isFolder(use) || isBan(use))
      return [];
    const changes = changesAt(context, use);
    if (changes.length > 0) return changes.map(({ name, change }) => ({ use, path: name, change }));
    const { citation, resolution } = use;
    if (citation.hedged || (resolution.status !== 'found' && (resolution.status === 'unknown' || isNoClaim(use))))
      return [];
    return [
      {
        use,
        path: resolution.status === 'found' ? resolution.path : citation.path,
        change: undefined as Change | undefined,
      },
    ];
  });
  // "Create src/a.ts", then "add a test to a.ts", speak of one file.
  const paths = groupBy(new Set(named.map(({ path }) => path)), baseName);
  const fullOf = (path: string): string =>
    paths.get(baseName(path))?.find((other) => other.endsWith(`/${path}`)) ?? path;
  const byPath = groupBy(named, ({ path, change, use }) =>
    change || use.resolution.status === 'found' ? path : fullOf(path),
  );
  return [...byPath].map(([path, all]) => {
    const [uses, change] = [all.map(({ use }) => use), all[0]?.change];
    return { path, uses, change, action: actionOf(uses, change, path) };
  });
});

/** Loose words such as "add a test in x" leave it to the repository whether the file is new. */
function actionOf(uses: readonly FileUse[], change: Change | undefined, path: string): Action {
  const firm = uses.filter(({ citation }) => citation.certain && !citation.hedged).map(({ intent }) => intent);
  const last = firm.findLast((intent) => intent !== 'modify');
  if (change?.action === 'delete' && uses.some(({ intent }) => intent === 'delete')) return 'delete';
  if (last === 'delete' || last === 'move') return last;
  if (change?.action === 'move' && change.path === path && !firm.includes('modify') && !last) return 'move';
  if (last) return 'create';
  const isNew = change ? change.action === 'create' : uses.every(({ resolution }) => resolution.status === 'missing');
  return isNew && (firm.length === 0 || uses[0]?.intent === 'create') ? 'create' : 'edit';
}

/** Whether the work did to a file what the plan says, as far as its name shows. */
export function isCarriedOut({ path, action, change, uses }: PlannedFile): boolean {
  const isGoing = action === 'delete' || action === 'move';
  if (!change) return isGoing && uses.every(({ resolution }) => resolution.status === 'missing');
  const isGone = change.action === 'delete' || change.from === path;
  return isGoing ? isGone || change.action === 'move' : change.action !== 'delete';
}
