import type * as vscode from 'vscode';
import * as agents from './vscode/agents';
import * as audit from './vscode/audit';
import * as checking from './vscode/checking';
import * as checklist from './vscode/checklist';
import { registerContextKeys } from './vscode/core/context-keys';
import { Host } from './vscode/core/host';
import { followRenames } from './vscode/core/renames';
import { registerRulePages } from './vscode/core/rule-pages';
import * as ecosystem from './vscode/ecosystem';
import * as facts from './vscode/facts';
import * as review from './vscode/review';
import * as steps from './vscode/steps';
import * as views from './vscode/views';

export function activate(context: vscode.ExtensionContext): void {
  const host = new Host(context);
  registerContextKeys(host);
  registerRulePages(host);
  followRenames(host);
  for (const feature of [checking, facts, steps, views, review, checklist, audit, ecosystem, agents])
    feature.register(host);
}
