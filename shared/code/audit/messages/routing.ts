// The shapes in which code picks a handler by a message's type.
import ts from '../syntax/compiler';
import { exits, statementsOf } from '../syntax/conditions';
import { userOf, type Fn } from '../syntax/nodes';

const Kind = ts.SyntaxKind;

/** The clauses that run for one case: its own, and those it falls through to. */
export function regionOfCase(clause: ts.CaseClause): ts.Node[] {
  const following = clause.parent.clauses.slice(clause.parent.clauses.indexOf(clause));
  const last = following.findIndex(({ statements }) => statements.some(exits));
  return last < 0 ? following : following.slice(0, last + 1);
}

/** The code that runs when a test of the type holds: a branch, or what follows an early exit. */
export function regionOfTest(test: ts.Node): ts.Node[] {
  const operator = ts.isBinaryExpression(test) ? test.operatorToken.kind : undefined;
  let holds = operator !== Kind.ExclamationEqualsEqualsToken && operator !== Kind.ExclamationEqualsToken;
  let outer = userOf(test);
  for (; ts.isBinaryExpression(outer) || ts.isPrefixUnaryExpression(outer); outer = userOf(outer)) {
    if (ts.isPrefixUnaryExpression(outer)) holds = !holds;
    else if (holds && ts.isExpressionStatement(outer.parent)) return [outer.right];
  }
  if (ts.isConditionalExpression(outer)) return [holds ? outer.whenTrue : outer.whenFalse];
  if (!ts.isIfStatement(outer)) return [];
  if (holds) return [outer.thenStatement];
  if (outer.elseStatement) return [outer.elseStatement];
  const { end } = outer;
  return exits(outer.thenStatement) ? (statementsOf(outer.parent) ?? []).filter(({ pos }) => pos >= end) : [];
}

export const isWithin = (node: ts.Node, regions: readonly ts.Node[]): boolean =>
  regions.some(({ pos, end }) => pos <= node.pos && node.end <= end);

/** Whether a function returns a test, alone or joined with others. */
export function isResultOf(test: ts.Node, fn: Fn): boolean {
  let outer = userOf(test);
  while (ts.isBinaryExpression(outer)) outer = userOf(outer);
  return ts.isReturnStatement(outer) || (outer === fn && userOf(test) === fn);
}
