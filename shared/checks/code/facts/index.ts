export { type CodeBlock, codeBlocksOf, codeIndexOf, inPlan } from './blocks';
export { lineOf, placeOf } from './meanings';
export { type NameFact, nameFacts } from './name-facts';
export { languagesOf } from './needs';
export { namesInProse, type PlannedDeclaration, plannedDeclarations, plannedNames } from './planned';
export { isInSiblings } from './siblings';
export { type Use, usesOf } from './uses';
