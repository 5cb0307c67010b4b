import { memoize } from '../collections';
import ts from './compiler';
import { isFunction } from './nodes';

const Kind = ts.SyntaxKind;
const SHORT_CIRCUITS = new Set([Kind.AmpersandAmpersandToken, Kind.BarBarToken, Kind.QuestionQuestionToken]);
const EXITS = new Set([Kind.ReturnStatement, Kind.ThrowStatement, Kind.BreakStatement, Kind.ContinueStatement]);

/** Whether control never runs past the statement. */
export function exits(statement: ts.Statement | undefined): boolean {
  if (!statement) return false;
  if (ts.isBlock(statement)) return exits(statement.statements.at(-1));
  if (ts.isIfStatement(statement)) return exits(statement.thenStatement) && exits(statement.elseStatement);
  if (ts.isTryStatement(statement)) return exits(statement.tryBlock);
  return EXITS.has(statement.kind);
}

/** The conditions of the branches through which a statement may leave early. */
function exitConditions(statement: ts.Statement | undefined): ts.Expression[] {
  if (statement && ts.isBlock(statement)) return statement.statements.flatMap(exitConditions);
  if (!statement || !ts.isIfStatement(statement)) return [];
  const branches = [statement.thenStatement, statement.elseStatement];
  const nested = branches.flatMap(exitConditions);
  return nested.length > 0 || branches.some(exits) ? [statement.expression, ...nested] : [];
}

export function statementsOf(node: ts.Node): readonly ts.Statement[] | undefined {
  const isList = ts.isBlock(node) || ts.isCaseOrDefaultClause(node) || ts.isSourceFile(node);
  return isList ? node.statements : undefined;
}

/** A long function is asked for these once for every step in it. */
const earlyExitsIn = memoize((statements: readonly ts.Statement[]) => statements.flatMap(exitConditions));

/** The conditions in a node's own function that decide whether it runs: branches around it and early exits before it. */
export function conditionsOf(node: ts.Node): ts.Expression[] {
  const conditions: ts.Expression[] = [];
  for (let inner = node; inner.parent && !isFunction(inner.parent); inner = inner.parent) {
    const outer = inner.parent;
    if (ts.isIfStatement(outer) && inner !== outer.expression) conditions.push(outer.expression);
    else if (ts.isSwitchStatement(outer) && inner !== outer.expression) conditions.push(outer.expression);
    else if (ts.isConditionalExpression(outer) && inner !== outer.condition) conditions.push(outer.condition);
    else if (ts.isBinaryExpression(outer) && inner === outer.right && SHORT_CIRCUITS.has(outer.operatorToken.kind))
      conditions.push(outer.left);
    const statements = statementsOf(outer);
    for (const earlier of statements && statements.length > 1 ? earlyExitsIn(statements) : []) {
      if (earlier.pos >= inner.pos) break;
      conditions.push(earlier);
    }
  }
  return conditions;
}
