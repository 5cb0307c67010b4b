export { type CodeBlock, codeBlocksOf, codeIndexOf, inPlan } from './blocks';
export { languagesOf } from './needs';
export { namesInProse, type PlannedDeclaration, plannedDeclarations, plannedNames } from './planned';
export { isInSiblings } from './siblings';
export { type Use, usesOf } from './uses';
