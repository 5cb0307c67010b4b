/** Facts in the text editor: a hover, Go to Definition, and a quiet mark on what is new or unknown. */

import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';
import { fenced, literal } from '../../../shared/base/markdown';
import { around, within } from '../../../shared/base/spans';
import type { Fact } from '../../../shared/core/facts';
import { ORIGIN_MARKS, ORIGIN_NAMES, placeName } from '../../../shared/view/protocol/facts';
import { MARKDOWN, rangeOfSpan } from '../core/documents';
import type { Host } from '../core/host';
import { areFactsAtHand, type DocumentFacts, PAUSE_MS, readFacts } from './read';

export function register(host: Host): void {
  const read = async (document: vscode.TextDocument): Promise<DocumentFacts | undefined> => {
    const found = await readFacts(host, document).catch(host.logFailure);
    return found && found.version === document.version ? found : undefined;
  };
  const factAt = async (document: vscode.TextDocument, position: vscode.Position) => {
    const found = await read(document);
    const offset = document.offsetAt(position);
    // The cursor may stand just behind the name.
    const use = found && (around(found.uses, offset) ?? around(found.uses, offset - 1));
    const fact = use && found.facts[use.fact];
    return fact && { fact, range: rangeOfSpan(document, use), locations: fact.definitions.map(found.locate) };
  };
  const hintsChanged = new vscode.EventEmitter<void>();

  host.own(
    hintsChanged,
    host.analyses.onDidChange(() => hintsChanged.fire()),
    vscode.languages.registerHoverProvider(MARKDOWN, {
      async provideHover(document, position) {
        const found = await factAt(document, position);
        return found && new vscode.Hover(hoverOf(found.fact), found.range);
      },
    }),
    vscode.languages.registerDefinitionProvider(MARKDOWN, {
      async provideDefinition(document, position) {
        const found = await factAt(document, position);
        return found?.locations.map(({ uri, range }) => ({
          originSelectionRange: found.range,
          targetUri: uri,
          targetRange: range,
        }));
      },
    }),
    vscode.languages.registerInlayHintsProvider(MARKDOWN, {
      onDidChangeInlayHints: hintsChanged.event,
      async provideInlayHints(document, range, token) {
        if (!areFactsAtHand(host, document)) await pause(PAUSE_MS);
        const found = token.isCancellationRequested ? undefined : await read(document);
        return found && hintsIn(document, range, found);
      },
    }),
  );
}

function hintsIn(
  document: vscode.TextDocument,
  range: vscode.Range,
  { facts, uses }: DocumentFacts,
): vscode.InlayHint[] {
  const shown = within(uses, { start: document.offsetAt(range.start), end: document.offsetAt(range.end) });
  return shown.flatMap(({ end, fact: index, isEvident }) => {
    const fact = facts[index];
    const mark = fact && !isEvident && ORIGIN_MARKS[fact.origin];
    if (!mark) return [];
    const position = document.positionAt(end);
    const closing = /^(?:\([^`]*\))?`+/.exec(document.lineAt(position).text.slice(position.character))?.[0] ?? '';
    const hint = new vscode.InlayHint(position.translate(0, closing.length), mark);
    return Object.assign(hint, { paddingLeft: true, tooltip: hoverOf(fact) });
  });
}

function hoverOf(fact: Fact): vscode.MarkdownString {
  const { origin, note, excerpt, definitions } = fact;
  const places = origin === 'repository' ? definitions.map((each) => literal(placeName(fact, each))) : [];
  const heading = `**${ORIGIN_NAMES[origin]}**${places.length > 0 ? `: ${places.join(', ')}` : ''}`;
  const parts = [excerpt && fenced(excerpt.text, excerpt.language), heading, literal(note)];
  return new vscode.MarkdownString(parts.filter(Boolean).join('\n\n'));
}
