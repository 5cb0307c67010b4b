import { baseName, folderOf, isMarkdownPath, joinPath } from '../../../base/paths';
import { languageOfPath } from '../../../code/symbols/languages';
import { declaredWords } from '../../../code/symbols/read';
import { wholeWord } from '../../../code/symbols/words';
import { perContext } from '../../../core/per-context';
import type { PlanContext, Workspace } from '../../../core/types';
import { pathFacts } from '../../citations/facts/path-facts';

const MOST_SIBLINGS = 80;
const PART_OF_FEATURE =
  /^(?:spec|plan|tasks|design|proposal|requirements|research|data-model)\.md$|(?:^|-)(?:plan|context|research)\.md$/i;
const OF_A_SERIES = /^(?:wp|phase|task|step|part|stage)?[-_]?\d{1,2}\D/i;

/** A file's name without its date and its role, which a design and its plan share. */
const topicOf = (path: string): string =>
  baseName(path)
    .toLowerCase()
    .replace(/^[\d-]+|(?:[-_.](?:design|spec|plan|implementation|impl|test|(?:phase|part)-?\d[a-z\d]*))*\.\w+$/g, '');

function markdownIn(workspace: Workspace, folder: string): string[] {
  return workspace.list(folder).flatMap((name) => (isMarkdownPath(name) ? joinPath(folder, name) : []));
}

/** The texts of the other documents of the same piece of work: those in its folder, of its name, or named by it. */
export const siblingTexts: (context: PlanContext) => readonly string[] = perContext((context) => {
  const { workspace, path } = context;
  if (!workspace) return [];
  const folder = folderOf(path);
  const isFeature = (each: string): boolean =>
    each !== '' && workspace.list(each).some((name) => /^(?:spec|plan|tasks)\.md$/i.test(name));
  const feature =
    [folder, folderOf(folder)].find(isFeature) ??
    (folder &&
    (PART_OF_FEATURE.test(baseName(path)) || OF_A_SERIES.test(baseName(path))) &&
    !/^\d{4}/.test(baseName(path))
      ? folder
      : undefined);
  const beside =
    feature === undefined ? [] : [feature, ...workspace.list(feature).map((name) => joinPath(feature, name))];
  const namesakes = [folder, joinPath(folderOf(folder), 'specs')]
    .flatMap((each) => markdownIn(workspace, each))
    .filter((other) => topicOf(other) === topicOf(path));
  const named = pathFacts(context).flatMap((fact) =>
    fact.origin === 'repository' && isMarkdownPath(fact.path) && /plan|spec|design/i.test(fact.path) ? fact.path : [],
  );
  const paths = new Set([...named, ...namesakes, ...beside.flatMap((each) => markdownIn(workspace, each))]);
  paths.delete(path);
  return [...paths].slice(0, MOST_SIBLINGS).flatMap((each) => workspace.read(each) ?? []);
});

/** Another document of the same work holds this name or path, and so may create it. */
export function isInSiblings(context: PlanContext, word: string): boolean {
  const pattern = wholeWord(word);
  return siblingTexts(context).some((text) => text.includes(word) && pattern.test(text));
}

/** Another document of the same work declares this name, or has it in a line that speaks of adding. */
export function isAddedBySibling(context: PlanContext, name: string): boolean {
  const word = wholeWord(name).source;
  // A plain word stands in any sentence.
  const quoted = /.[A-Z_]/.test(name) ? word : String.raw`(?<=[.\x60])${word}`;
  const adds = new RegExp(
    String.raw`\b(?:[Aa]dd|[Cc]reat|[Nn]ew\b|NEW|[Ii]ntroduc|[Ii]mplement|[Rr]enam|gain).{0,80}${quoted}|(?:def|fn|func|function|\)) ${word}|^\W{0,20}${word}\??[:(\x60]`,
    'm',
  );
  return siblingTexts(context).some((text) => text.includes(name) && adds.test(text));
}

/** Another document of the same work has a line that declares this name as a field. */
export function isDeclaredBySibling(context: PlanContext, name: string, path: string): boolean {
  const fieldLine = languageOfPath(path)?.fieldLine;
  return siblingTexts(context).some(
    (text) => fieldLine && text.includes(name) && [...text.matchAll(fieldLine)].some((match) => match[1] === name),
  );
}

/** Words of a change to a signature, or a signature itself. */
export const RESHAPES =
  /\b(?:param|arg|signature|accept|take|pass|return|field|option|chang|updat|exten[ds]|refactor|rewrit|thread|drop|remov)|\w\([^)]/i;

/** Another document of the same work declares this name again, or speaks of it in one line with its file. */
export function isChangedBySibling(context: PlanContext, name: string, path: string): boolean {
  const language = languageOfPath(path);
  // A document that never names the file declares a namesake.
  const lines = siblingTexts(context).flatMap((text) =>
    text.includes(name) && text.includes(baseName(path)) ? text.split('\n').filter((line) => line.includes(name)) : [],
  );
  return lines.some(
    (line) =>
      (line.includes(baseName(path)) && RESHAPES.test(line)) ||
      (language && declaredWords(language, line).includes(name)),
  );
}
