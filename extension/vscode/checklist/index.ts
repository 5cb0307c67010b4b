import * as vscode from 'vscode';
import type { Host } from '../core/host';
import { ChecklistPanel } from './panel';

export function register(host: Host): void {
  const panel = new ChecklistPanel(host);
  host.own(panel, vscode.window.registerWebviewViewProvider('planwarden.checklist', panel));
}
