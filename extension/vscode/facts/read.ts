import * as vscode from 'vscode';
import { type Definition, NO_FACTS, type PlanFacts } from '../../../shared/core/facts';
import type { Current } from '../core/analyses';
import { isCheckable, refOf } from '../core/documents';
import type { Host } from '../core/host';
import { locator } from '../core/workspace';

/** Facts may take a search of the repository, so they wait until the typing stops. */
export const PAUSE_MS = 400;

export interface DocumentFacts extends PlanFacts {
  /** The version of the document that the offsets belong to. */
  readonly version: number;
  locate(definition: Definition): vscode.Location;
}

const byCheck = new WeakMap<Current, Promise<PlanFacts>>();

/** Asks the worker once for each check of a document. */
export async function readFacts(host: Host, document: vscode.TextDocument): Promise<DocumentFacts | undefined> {
  if (!isCheckable(document)) return undefined;
  const current = await host.analyses.current(document);
  const { version, root, result } = current;
  if (version !== document.version) return undefined;
  const asked =
    byCheck.get(current) ??
    (result.kind === 'none' ? Promise.resolve(NO_FACTS) : host.worker.call('planFacts', refOf(document)));
  byCheck.set(current, asked);
  const uriOf = locator(document.uri, root, result.path);
  return {
    ...(await asked),
    version,
    locate: ({ file, line, column }) => new vscode.Location(uriOf(file), new vscode.Position(line - 1, column - 1)),
  };
}

export function areFactsAtHand(host: Host, document: vscode.TextDocument): boolean {
  const latest = host.analyses.latest(document.uri);
  return latest?.version === document.version && byCheck.has(latest);
}
