export { commandLinesIn, commandLinesInCode, commandLinesOf, commandLinesOfPlan, inlineCommandLines } from './find';
export type { CommandLine, InlineCommandLine } from './find';
export { foldersOf } from './folders';
export { CHECK_KINDS, projectChecks, type CheckKind, type ProjectCheck } from './project-checks';
export { scriptCalls, type ScriptCall } from './tools';
export { operandsOf, parseShell, readScript, type Command, type Concealer, type Script, type Word } from './shell';
