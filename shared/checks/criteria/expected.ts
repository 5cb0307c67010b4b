/** Turns what an ordinary task states into checks. Its commands were written to be followed, not to be run again. */

import { quote } from '../../base/quote';
import type { Located, Plan } from '../../document/model';
import { type Command, parseShell } from '../shell/shell';
import { toCheck } from './check';
import { nameOf, runsTests } from './manner';
import { isUsualCheck, readCriterion, readResult } from './read';
import type { Stated } from './stated/types';
import { withInnerCommands } from './status';
import type { Check, Claim, Reading, Setting } from './types';

const SUCCEEDS: readonly Claim[] = [{ kind: 'succeeds' }];
const FAILS: Claim = { kind: 'exit', code: 'nonzero' };
const FAILURE =
  /^(?:(?:(?:the |all |both |new |\d+ ){0,3}tests? (?:should |will )?)?(?:fail(?:s|ed|ures?)?|red|(?:compil\w+|build|import) (?:errors?|fail(?:s|ure)))\b(?![=-]\w)[\s.,:—–(-]*(?:(?:with|because|due to)\b)?:? ?|(?=\w+Error\b))/i;
/** It only shortens the output, and hides how the command ended. */
const SHORTENER = /(?: 2>&1)? \| (?:tail|head)(?: -n ?\d+| -\d+)?(?= &&|$)/g;

/** `later` are the task's criteria after this one. */
export function readStated(plan: Plan, stated: Stated, later: readonly Stated[], setting: Setting): Reading {
  const { commands, words, forPerson } = stated;
  if (forPerson) return { checks: [], forPerson };
  const line = commands?.map(withoutShortener).join(' && ');
  const read =
    line === undefined
      ? words && readCriterion(plan, words, setting.posixShell)
      : readPair(plan, line, stated, setting);
  const lines = line === undefined ? (read?.checks.map(({ command }) => command) ?? []) : [line];
  const parts = lines.flatMap((each) => withInnerCommands(parseShell(each)));
  const refusal = lines.map((each) => whyNotRun(each, setting.root)).find(Boolean);
  if (refusal || !read) return { checks: [], forPerson: refusal };
  const [only = ''] = lines;
  const isRepeated = plan.text.includes(commands?.at(-1) ?? only, stated.end);
  const checks = isRepeated ? read.checks.map(allowingMoreTests) : read.checks;
  const mustFail = line === undefined ? checks.some(({ failure }) => failure) : FAILURE.test(words?.inline.text ?? '');
  const expectedToPass = later.filter((each) => each.commands && !FAILURE.test(each.words?.inline.text ?? ''));
  const isTestFirst =
    parts.some(runsTests) ||
    isUsualCheck(only) ||
    expectedToPass.some((each) => each.commands?.join() === commands?.join());
  const passing = mustFail && isTestFirst && lines.length === 1 ? toCheck(only, SUCCEEDS, setting.posixShell) : '';
  return {
    ...read,
    checks,
    ...(typeof passing !== 'string' && { onceBuilt: { check: passing, inTask: expectedToPass.length > 0 } }),
  };
}

const withoutShortener = (line: string): string => line.replace(SHORTENER, '');

/** Later work adds tests to a command that the plan runs again. */
function allowingMoreTests(check: Check): Check {
  return {
    ...check,
    claims: check.claims.map((claim) => (claim.kind === 'tests' ? { ...claim, orMore: true } : claim)),
  };
}

function readPair(plan: Plan, line: string, { words, output }: Stated, { posixShell }: Setting): Reading {
  const { claims, unread } =
    !words || /^OK\.?$/.test(words.inline.prose)
      ? { claims: output ? claimsOfOutput(output) : SUCCEEDS, unread: '' }
      : (readFailure(words) ?? readResult(plan, words, line));
  if (claims.length === 0) return { checks: [], forPerson: 'What it expects is not something that a command settles.' };
  const check = toCheck(line, claims, posixShell);
  if (typeof check === 'string') return { checks: [], forPerson: check };
  return { checks: [check], ...(unread && { forPerson: `It also says ${quote(unread)}.` }) };
}

/** A sample of output is seldom exact, so a line that is missing is left for a person. So is the sample of a failure. */
const claimsOfOutput = (lines: readonly string[]): Claim[] =>
  lines.some((line) => /fail|error/i.test(line)) ? [] : lines.map((text) => ({ kind: 'prints', text, loose: true }));

/** "FAIL with `x`". The reason must be in the output; one in the author's own words is `loose`. */
function readFailure({ inline: { text, code } }: Located): { claims: Claim[]; unread: string } | undefined {
  const lead = FAILURE.exec(text)?.[0];
  if (lead === undefined) return undefined;
  const reason = text.slice(lead.length).replace(/[).\s]+$/, '');
  if (reason === '') return { claims: [FAILS], unread: '' };
  const quoted = /^"([^"]+)"$|^'([^']+)'$/.exec(reason);
  const literal =
    quoted?.[1] ??
    quoted?.[2] ??
    code.find(({ from, text: said }) => from === lead.length && said.length >= reason.length)?.text;
  return {
    claims: [FAILS, { kind: 'contains', text: literal ?? reason, loose: literal === undefined, isReason: true }],
    unread: '',
  };
}

const CHANGES =
  /^(?:git (?:add|am|apply|checkout|cherry-pick|clean|commit|merge|mv|pull|push|rebase|reset|restore|revert|rm|stash|switch|tag|worktree)|rm|rmdir|mv|sudo|p?kill|killall|ssh|scp)$/;
const ACTS =
  /^(?:publish|deploy|release|destroy|apply|migrate|upgrade|downgrade|push|merge|install|add|dev|start|serve|up|down)(?::.*)?$/;
const HOME = /^(?:~|\$HOME|\/(?:home|Users)\/|[A-Za-z]:[\\/])/;

export function whyNotRun(line: string, root: string | undefined): string | undefined {
  return withInnerCommands(parseShell(line))
    .map((command) => objectionTo(command, root))
    .find(Boolean);
}

function objectionTo(command: Command, root: string | undefined): string | undefined {
  const { program, args } = command;
  const words = args.map(({ text }) => text);
  const verbs =
    /^(?:[ef]?grep|rg|git|test|echo|ls|find|cat)$/.test(program) || runsTests(command)
      ? []
      : words.filter((word) => word !== 'run').slice(0, 2);
  if (
    CHANGES.test(nameOf(command)) ||
    (verbs.some((verb) => ACTS.test(verb)) && !words.some((word) => /^--(?:help|dry-run)/.test(word)))
  )
    return `It does work rather than check it, so it is not run again: ${quote(command.text)}.`;
  const isMove = /^(?:cd|pushd)$/.test(program);
  const inRoot = (place: string): boolean =>
    root !== undefined && `${place}/`.replaceAll('\\', '/').startsWith(`${root.replaceAll('\\', '/')}/`);
  const elsewhere = words.find((word) => (HOME.test(word) || (isMove && word.startsWith('/'))) && !inRoot(word));
  return elsewhere && `It names ${quote(elsewhere)}, and so would check another checkout than this one.`;
}
