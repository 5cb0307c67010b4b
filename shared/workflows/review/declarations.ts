import { pathFacts } from '../../checks/citations/facts';
import { codeBlocksOf, codeIndexOf, namesInProse } from '../../checks/code/facts';
import { type Found, signatureOf } from '../../code/symbols';
import type { Declaration } from '../../core/symbols';
import type { PlanContext } from '../../core/types';
import { indexLines, positionAt } from '../../document/lines';

const BUDGET = 40_000;
const TYPE_LENGTH = 1500;

/**
 * What a plan's files declare today under the names that the plan uses: a type whole, a function without its body.
 * Files that git ignores are left out, since they may hold secrets. Empty where there is nothing to show.
 */
export function citedDeclarations(context: PlanContext): string {
  const index = codeIndexOf(context);
  if (!index) return '';
  const inBlocks = codeBlocksOf(context).flatMap(({ text }) => text.match(/[A-Za-z_$][\w$]*/g) ?? []);
  const names = new Set([...namesInProse(context), ...inBlocks]);
  const paths = pathFacts(context).flatMap(({ path, origin }) => (origin === 'repository' ? path : []));
  const entries = [...new Set(paths)].flatMap((path) => {
    const file = context.workspace?.isIgnored(path) ? undefined : index.file(path);
    if (!file) return [];
    const lined = indexLines(file.text);
    const entriesOf = (declaration: Declaration): string[] => {
      const { name, kind, start, end, members = [] } = declaration;
      const isWhole = names.has(name.text) && kind === 'type' && end - start <= TYPE_LENGTH;
      const found: Found = { is: 'declaration', file, declaration };
      const entry = `${path}:${positionAt(lined, start).line}\n${isWhole ? file.text.slice(start, end) : signatureOf(found)}`;
      return [...(names.has(name.text) ? [entry] : []), ...(isWhole ? [] : members.flatMap(entriesOf))];
    };
    return file.source.declarations.flatMap(entriesOf);
  });
  let room = BUDGET;
  const shown = entries.filter(({ length }) => (room -= length) >= 0);
  const left = entries.length - shown.length;
  return [...shown, ...(left > 0 ? [`${left} more are left out.`] : [])].join('\n\n');
}
