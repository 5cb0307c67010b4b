import * as vscode from 'vscode';
import { counted } from '../../../shared/base/quote';
import type { Brief } from '../../../shared/workflows/ecosystem/briefs';
import { refOf, targetDocument } from '../core/documents';
import { type Host, inert } from '../core/host';
import { offerBrief } from '../ecosystem/briefs';
import { withoutIcons } from '../ecosystem/documents';
import { reader } from '../ecosystem/reader';
import { reviewStore } from './store';

/** The only place where a plan is sent anywhere, and only on this command. */
export function registerAdvisor(host: Host): void {
  host.command('planwarden.advisorReview', async (uri?: unknown) => {
    const plan = await targetDocument(uri);
    const document = refOf(plan);
    const [brief] = (await host.inBackground('Writing the brief', 'writeBriefs', { kind: 'advisor', document })) ?? [];
    if (!brief) return;
    let [author, reply] = ['', ''];
    try {
      const model = await chooseModel();
      if (!model) return;
      author = model.name;
      const title = inert(`${author} is reviewing ${document.name}`);
      await vscode.window.withProgress(
        { location: vscode.ProgressLocation.Notification, cancellable: true, title },
        (_, token) => ask(model, brief, token, (more) => (reply += more)),
      );
    } catch (error) {
      host.log.warn(`No advisor review: ${String(error)}`);
      await offerBrief(brief, `${causeOf(error)} You can give this brief to any reviewer.`);
    }
    if (reply.trim()) await propose(host, plan, document.text, author, reply);
  });
}

/** `text` is the plan as the model saw it, which its line numbers count in. */
async function propose(
  host: Host,
  plan: vscode.TextDocument,
  text: string,
  author: string,
  reply: string,
): Promise<void> {
  try {
    const remarks = await host.worker.call('placeRemarks', { text, reply });
    await reviewStore.change(plan, { author, role: 'advisor' }, remarks, text);
    void vscode.window.showInformationMessage(
      inert(`${author} made ${counted(remarks.length, 'remark')}. Only those that you accept go to the agent.`),
    );
  } catch (error) {
    await reader.show(`Advisor ${author}`, reply);
    throw error;
  }
}

async function chooseModel(): Promise<vscode.LanguageModelChat | undefined> {
  const models = (await vscode.lm?.selectChatModels?.()) ?? [];
  if (models.length === 0) throw new Error('No language model is available in this window');
  if (models.length === 1) return models[0];
  const items = models.map((model) => ({ label: withoutIcons(model.name), description: model.vendor, model }));
  return (
    await vscode.window.showQuickPick(items, {
      placeHolder: 'Which model gets the plan, the code that it cites and its findings?',
    })
  )?.model;
}

/** The reply is handed over as it arrives, so what came before a failure or a cancellation is kept. */
async function ask(
  model: vscode.LanguageModelChat,
  { text }: Brief,
  token: vscode.CancellationToken,
  hear: (more: string) => void,
): Promise<void> {
  let hasSpoken = false;
  try {
    if ((await model.countTokens(text, token)) > model.maxInputTokens)
      throw new Error(`The brief is too long for ${model.name}`);
    const justification =
      'Advisor Review sends this plan, the declarations that it cites and its findings to the model.';
    const response = await model.sendRequest([vscode.LanguageModelChatMessage.User(text)], { justification }, token);
    for await (const fragment of response.text) {
      if (token.isCancellationRequested) break;
      hasSpoken ||= fragment.trim() !== '';
      hear(fragment);
    }
  } catch (error) {
    if (!token.isCancellationRequested) {
      if (hasSpoken) hear('\n\n[The reply broke off here.]');
      throw error;
    }
  }
  if (hasSpoken && token.isCancellationRequested) hear('\n\n[Cancelled here.]');
  if (!hasSpoken && !token.isCancellationRequested) throw new Error(`${model.name} sent an empty reply`);
}

function causeOf(error: unknown): string {
  const code = vscode.LanguageModelError && error instanceof vscode.LanguageModelError ? error.code : undefined;
  if (code === 'NoPermissions') return 'Planwarden was not allowed to use the model.';
  const message = (error instanceof Error ? error.message : String(error)).slice(0, 300).replace(/\.$/, '');
  return code ? `The model refused the request: ${message}.` : `${message}.`;
}
