import { folderOf, joinPath } from '../../../base/paths';
import type { PlanContext } from '../../../core/types';
import { cellsUnder } from '../../../document/points';
import { workstreamsOf } from '../../../methods/ecosystem/facts';

export interface NamedRepositories {
  /** From the root. */
  readonly folders: readonly string[];
  /** As the plan spells them. */
  readonly missing: readonly string[];
}

/** The repositories that workstreams and tables name, looked for from the root and from each folder above the plan. */
export function namedRepositories(context: PlanContext): NamedRepositories {
  const { plan, path, workspace } = context;
  const cells = plan.tables.flatMap(({ rows }) =>
    rows.flatMap((row) => cellsUnder(row, /^repo(?:sitor(?:y|ies)|s)?$/)),
  );
  const said = [
    ...workstreamsOf(context).map(({ repo }) => repo),
    ...cells.map(({ inline }) => inline.code[0]?.text ?? inline.text),
  ];
  const names = new Set(
    said.flatMap((name) => /^[\w@.][\w@./-]*$/.exec(name ?? '')?.[0].replace(/(?<=\w)[/.]$/, '') ?? []),
  );
  const above = (folder: string): string[] =>
    folder === '' || folder.startsWith('..') ? [] : [folder, ...above(folderOf(folder))];
  const bases = ['', ...above(folderOf(path))];
  const found = [...names].map((name) => ({
    name,
    folder: bases.map((base) => joinPath(base, name)).find((place) => workspace?.stat(place) === 'folder'),
  }));
  return {
    folders: found.flatMap(({ folder }) => folder ?? []),
    missing: found.flatMap(({ name, folder }) => (folder === undefined ? name : [])),
  };
}
