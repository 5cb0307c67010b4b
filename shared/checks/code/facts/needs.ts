import { textAt } from '../../../base/spans';
import type { Language } from '../../../code/symbols/language';
import { languageOfPath, languageOfTag, LANGUAGES } from '../../../code/symbols/languages';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import { textRuns } from '../../../document/text-runs';

/** A call, a member, or a name in camelCase or snake_case. */
const LOOKS_LIKE_CODE =
  /^[A-Za-z_$][\w$]*(?:\(|::)|^[A-Z]\w*[a-z]\.\w+(?:$|\()|^[\w$]*(?:[a-z][A-Z]|[a-z]_[a-z])[\w$]*$/;
const LEAST_SHARE = 0.1;

const languagesIn = (text: string): Language[] =>
  (text.match(/(?<=[\w\])])\.[a-z]{2,3}\b(?![-(]|\.\w)/g) ?? []).flatMap((ending) => languageOfPath(ending) ?? []);

const namedBy = perInline(({ text, code }) => ({
  languages: languagesIn(text),
  hasNames: code.some((piece) => piece.text.length < 200 && LOOKS_LIKE_CODE.test(piece.text)),
}));

const mainLanguages = new WeakMap<readonly string[], readonly Language[]>();

function mainLanguagesOf(files: readonly string[]): readonly Language[] {
  let main = mainLanguages.get(files);
  if (!main) {
    const all = files.flatMap((file) => languageOfPath(file) ?? []);
    main = LANGUAGES.filter((language) => all.filter((each) => each === language).length > all.length * LEAST_SHARE);
    mainLanguages.set(files, main);
  }
  return main;
}

/** The languages of a plan's code blocks and files. If it has neither, but has names, those of the repository. */
export const languagesOf: (context: PlanContext) => readonly Language[] = perContext(({ plan, workspace }) => {
  const runs = textRuns(plan).map(({ inline }) => namedBy(inline));
  const named = new Set([
    ...plan.code.flatMap((code) => languageOfTag(code.language) ?? languagesIn(textAt(plan, code.body))),
    ...runs.flatMap(({ languages }) => languages),
  ]);
  return named.size === 0 && runs.some(({ hasNames }) => hasNames)
    ? mainLanguagesOf(workspace?.files() ?? [])
    : [...named];
});
