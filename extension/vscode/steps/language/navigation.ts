import * as vscode from 'vscode';
import type { Hover } from '../../../../shared/methods/step/authoring/language/hover';
import type { Place } from '../../../../shared/methods/step/authoring/language/navigation';
import { MARKDOWN, rangeOfSpan, toRange } from '../../core/documents';
import type { Host } from '../../core/host';
import { locator } from '../../core/workspace';
import { propose } from '../authoring/propose';
import { at, mayBeStepPlan } from '../places';
import { literal } from '../../../../shared/base/markdown';

export function registerNavigation(host: Host): void {
  const locations = async (document: vscode.TextDocument, places: readonly Place[]): Promise<vscode.Location[]> => {
    const { root, result } = await host.analyses.current(document);
    const uriOf = locator(document.uri, root, result.path);
    return places.map((place) => new vscode.Location(uriOf(place.path), toRange(place)));
  };
  const idAt = async (document: vscode.TextDocument, position: vscode.Position): Promise<vscode.Range | undefined> => {
    const span = mayBeStepPlan(document) ? await host.worker.call('stepIdAt', at(document, position)) : undefined;
    return span && rangeOfSpan(document, span);
  };

  host.own(
    vscode.languages.registerDefinitionProvider(MARKDOWN, {
      async provideDefinition(document, position) {
        const place = mayBeStepPlan(document) && (await host.worker.call('stepDefinition', at(document, position)));
        return place ? locations(document, [place]) : undefined;
      },
    }),
    vscode.languages.registerReferenceProvider(MARKDOWN, {
      async provideReferences(document, position, { includeDeclaration }) {
        if (!mayBeStepPlan(document)) return undefined;
        const places = await host.worker.call('stepReferences', at(document, position));
        return locations(document, places.slice(includeDeclaration ? 0 : 1));
      },
    }),
    vscode.languages.registerHoverProvider(MARKDOWN, {
      async provideHover(document, position) {
        const hover = mayBeStepPlan(document) && (await host.worker.call('stepHover', at(document, position)));
        return hover ? new vscode.Hover(toMarkdown(hover), rangeOfSpan(document, hover.span)) : undefined;
      },
    }),
    // Away from a step id both answer nothing, which leaves headings and links to Markdown's own provider.
    vscode.languages.registerRenameProvider(MARKDOWN, {
      prepareRename: idAt,
      async provideRenameEdits(document, position, id) {
        if (!(await idAt(document, position))) return undefined;
        const proposed = await propose(host, document, { op: 'rename', offset: document.offsetAt(position), id });
        // VS Code does not say whether it applies the edit. The old ticks stay, so it does no harm if not.
        await proposed.moveTicks();
        return proposed.edit;
      },
    }),
  );
}

function toMarkdown({ help, title, paragraphs = [], commands = [] }: Hover): vscode.MarkdownString {
  const markdown = new vscode.MarkdownString(help);
  // `appendText` turns spaces into non-breaking ones, and a long intro would not wrap.
  if (title) markdown.appendMarkdown(`**${literal(title.trim())}**`);
  for (const paragraph of paragraphs) markdown.appendMarkdown(`\n\n${literal(paragraph)}`);
  if (commands.length > 0) markdown.appendMarkdown(`\n\n${commands.map((command) => `    ${command}`).join('\n')}`);
  return markdown;
}
