import { baseName } from '../../../base/paths';
import { listed } from '../../../base/quote';
import { textAt } from '../../../base/spans';
import { filesNamed } from '../../../code/symbols/files';
import { LANGUAGES } from '../../../code/symbols/languages';
import { isWritten } from '../../../code/symbols/words';
import { perContext } from '../../../core/per-context';
import type { PlanContext, Problem, Rule } from '../../../core/types';
import { earlierTexts } from '../../citations/facts/neighbours';
import { spansRepositories } from '../../citations/facts/territory';
import { codeBlocksOf, isInSiblings, plannedNames } from '../facts';
import { claimedLibraries } from '../facts/claimed-libraries';
import { isCounterExample } from '../facts/shown-as';
import { mayBeMade } from '../facts/planned-modules';
import { type Use, usesOf } from '../facts/uses';
import { code, oncePer, taskWith } from './support';

export const undeclaredDependency: Rule = {
  id: 'code/undeclared-dependency',
  severity: 'info',
  kinds: 'all',
  subject: 'code',
  summary:
    'A library that a code block imports is in a manifest, or the plan adds it. So is one that the plan says the project has.',
  why: 'A plan that imports a library as if the project had it hides a decision. The rule is silent if any manifest names the library, if a source file uses it already, or if the plan or a document beside it names it outside the code.',
  example: {
    bad: taskWith('Create `src/tax.ts`:', "import { z } from 'zod';"),
    good: taskWith('Install `zod`, and create `src/tax.ts`:', "import { z } from 'zod';"),
    files: { 'package.json': '{ "dependencies": { "react": "19" } }\n' },
  },
  check: (context) => oncePer([...usesOf(context).flatMap((use) => judge(context, use) ?? []), ...saidThere(context)]),
};

const plain = (text: string): string => text.toLowerCase().replaceAll('_', '-');

const outsideCode = perContext((context) => {
  const { plan } = context;
  const source = new Set(codeBlocksOf(context).map((block) => block.code));
  const others = plan.code.flatMap((each) =>
    source.has(each) ? (textAt(plan, each.body).match(/(?:\/\/|#).*/g) ?? []) : textAt(plan, each.body),
  );
  return plain([...plan.passages.map(({ inline }) => inline.text), ...others].join('\n'));
});

const isInstalledEarlier = (context: PlanContext, library: string): boolean =>
  earlierTexts(context).some((text) =>
    text.match(/\b(?:install|add|get) .*/g)?.some((line) => line.split(/[ `"'=]|(?<=\w)@/).includes(library)),
  );

function saidThere(context: PlanContext): Problem[] {
  const { workspace } = context;
  const claimed = claimedLibraries(context);
  if (!workspace || claimed.length === 0 || spansRepositories(context)) return [];
  const used = LANGUAGES.filter(({ manifests }) => manifests.some((each) => filesNamed(workspace, each).length > 0));
  const manifests = used.flatMap((language) => language.manifests.flatMap((each) => filesNamed(workspace, each)));
  const names = listed([...new Set(manifests.map(baseName))].map(code), 'or');
  const isStandard = (name: string): boolean => used.some((each) => !each.packageOf && !each.libraryOf(name));
  const isListed = (name: string): boolean =>
    manifests.some((file) => plain(workspace.read(file) ?? name).includes(name));
  return claimed
    .filter(({ text }) => manifests.length > 0 && !isStandard(text) && !isListed(text))
    .map((span) => ({
      span,
      message: `The plan says that the project has ${code(span.text)}, and no ${names} names it. Add a step that installs it.`,
    }));
}

function judge(context: PlanContext, use: Use): Problem | undefined {
  const { imported, holder, found, block, name } = use;
  const { workspace } = context;
  const { language } = block;
  const library = imported && !holder && found.is === 'library' ? language.libraryOf(name) : undefined;
  if (!library || !workspace) return undefined;
  const manifests = language.manifests.flatMap((each) => filesNamed(workspace, each));
  const [manifest] = manifests;
  const short = plain(baseName(library));
  if (!manifest || manifests.some((file) => plain(workspace.read(file) ?? library).includes(plain(library))))
    return undefined;
  if (outsideCode(context).includes(short) || plannedNames(context).has(library) || isInSiblings(context, library))
    return undefined;
  if (
    mayBeMade(context, library, language.extensions) ||
    isCounterExample(context, block, use) ||
    isInstalledEarlier(context, library) ||
    isWritten(workspace, library) ||
    (!name.startsWith(library) && isWritten(workspace, name))
  )
    return undefined;
  return {
    span: use,
    message: `No ${code(baseName(manifest))} has ${code(library)}, and no file uses it. Add a step that installs it, or use what the project has.`,
  };
}
