import * as vscode from 'vscode';
import type { Brief } from '../../../shared/workflows/ecosystem/briefs';
import { refOf, targetDocument } from '../core/documents';
import { type Host, inert } from '../core/host';
import { offerBrief } from './briefs';
import { withoutIcons } from './documents';
import type { Reader } from './reader';

/** The only place where a plan is sent anywhere, and only on this command. */
export function registerAdvisor(host: Host, reader: Reader): void {
  host.command('planwarden.advisorReview', async (uri?: unknown) => {
    const document = refOf(await targetDocument(uri));
    const [brief] = (await host.inBackground('Writing the brief', 'writeBriefs', { kind: 'advisor', document })) ?? [];
    if (!brief) return;
    try {
      const model = await chooseModel();
      const options = { location: vscode.ProgressLocation.Notification, cancellable: true };
      if (model)
        await vscode.window.withProgress(
          { ...options, title: inert(`${model.name} is reviewing ${document.name}`) },
          (_, token) => review(model, brief, token, (text) => reader.show(`Advisor on ${document.name}`, text)),
        );
    } catch (error) {
      host.log.warn(`No advisor review: ${String(error)}`);
      await offerBrief(reader, brief, `${causeOf(error)} You can give this brief to any reviewer.`);
    }
  });
}

async function chooseModel(): Promise<vscode.LanguageModelChat | undefined> {
  const models = (await vscode.lm?.selectChatModels?.()) ?? [];
  if (models.length === 0) throw new Error('No language model is available in this window');
  if (models.length === 1) return models[0];
  const items = models.map((model) => ({ label: withoutIcons(model.name), description: model.vendor, model }));
  return (
    await vscode.window.showQuickPick(items, { placeHolder: 'Which model gets the plan, the map and the findings?' })
  )?.model;
}

/** The reply is shown as it arrives, so what came before a failure or a cancellation stays readable. */
async function review(
  model: vscode.LanguageModelChat,
  { text }: Brief,
  token: vscode.CancellationToken,
  show: (text: string) => Promise<(more: string) => void>,
): Promise<void> {
  let append: ((more: string) => void) | undefined;
  try {
    if ((await model.countTokens(text, token)) > model.maxInputTokens)
      throw new Error(`The brief is too long for ${model.name}`);
    const justification = 'Advisor Review sends this plan, the map of its repositories and its findings to the model.';
    const response = await model.sendRequest([vscode.LanguageModelChatMessage.User(text)], { justification }, token);
    for await (const fragment of response.text) {
      if (token.isCancellationRequested) break;
      if (fragment)
        (append ??= await show(`From ${model.name}. Check each point before you take it into the plan.\n\n`))(fragment);
    }
  } catch (error) {
    if (!token.isCancellationRequested) {
      append?.('\n\n[The reply broke off here.]');
      throw error;
    }
  }
  if (token.isCancellationRequested) append?.('\n\n[Cancelled.]');
  else if (!append) throw new Error(`${model.name} sent an empty reply`);
}

function causeOf(error: unknown): string {
  const code = vscode.LanguageModelError && error instanceof vscode.LanguageModelError ? error.code : undefined;
  if (code === 'NoPermissions') return 'Planwarden was not allowed to use the model.';
  const message = (error instanceof Error ? error.message : String(error)).slice(0, 300).replace(/\.$/, '');
  return code ? `The model refused the request: ${message}.` : `${message}.`;
}
