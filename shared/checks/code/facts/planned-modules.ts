import { baseName, folderOf } from '../../../base/paths';
import { textAt } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { namesInProse } from './planned';
import { isInSiblings } from './siblings';

export const stemOf = (path: string): string =>
  path.replace(/(?:\.d)?\.[a-z]{1,4}$/, '').replace(/\/(?:index|__init__|mod)$/, '');

const plannedStems = perContext((context) => {
  const { plan } = context;
  const stems = new Set<string>();
  const blocks = plan.code.flatMap((code) =>
    textAt(plan, code.body)
      .split('\n')
      .filter((line) => !/\b(?:import|from|require|mock)\b\W/.test(line) || /^\s*(?:#|\/\/)/.test(line)),
  );
  const words = [
    ...plan.passages.map(({ inline }) => inline.text),
    ...blocks,
    plan.frontMatter ? textAt(plan, plan.frontMatter) : '',
  ].flatMap((text) => text.match(/[\w./@-]+/g) ?? []);
  for (const word of words) {
    const path = word.replace(/\.+$/, '');
    if (/\.[a-z]{1,4}$/.test(path)) stems.add(baseName(stemOf(path)));
    if (path.includes('/') && !/^(?:[@~]|\.\.?)\/[^.]*$/.test(path))
      for (const part of path.split('/')) stems.add(part);
  }
  return stems;
});

/** The plan, or a document beside it, names a file or a folder that would be this module. */
export function mayBeMade(context: PlanContext, stem: string, extensions: readonly string[]): boolean {
  const name = baseName(stemOf(stem));
  const forms = [
    ...extensions.map((extension) => `${name}.${extension}`),
    `${baseName(folderOf(stemOf(stem)))}/${name}`,
    `${baseName(folderOf(stem))}.${name}`,
  ];
  return (
    plannedStems(context).has(name) ||
    (/.[A-Z]/.test(name) && namesInProse(context).has(name)) ||
    forms.some((form) => isInSiblings(context, form))
  );
}
