import * as vscode from 'vscode';
import { type ToolInput, type ToolName, TOOLS } from '../../node/agent-tools/definitions';
import type { Host } from '../core/host';
import { unsavedTexts } from '../core/workspace';

/** Gives VS Code's chat the tools of the MCP server. */
export function register(host: Host): void {
  // Some editors that are built on VS Code have no chat.
  if (typeof vscode.lm?.registerTool !== 'function') return;
  for (const name of Object.keys(TOOLS) as ToolName[]) {
    const tool: vscode.LanguageModelTool<ToolInput> = {
      prepareInvocation: () => ({ invocationMessage: TOOLS[name].title }),
      invoke: ({ input }, token) => invoke(host, name, input, token),
    };
    host.own(vscode.lm.registerTool(`planwarden_${name}`, tool));
  }
}

async function invoke(
  host: Host,
  name: ToolName,
  input: ToolInput,
  token: vscode.CancellationToken,
): Promise<vscode.LanguageModelToolResult> {
  const unsaved = Object.fromEntries(unsavedTexts());
  const worker = host.backgroundWorker();
  const cancellation = token.onCancellationRequested(() => worker.dispose());
  try {
    const text = await worker.call('runAgentTool', { name, input, unsaved });
    return new vscode.LanguageModelToolResult([new vscode.LanguageModelTextPart(text)]);
  } finally {
    cancellation.dispose();
    worker.dispose();
  }
}
