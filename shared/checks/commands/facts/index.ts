export { CHECK_KINDS, projectChecks, type CheckKind, type ProjectCheck } from './project-checks';
export { scriptCalls, type ScriptCall } from './tools';
