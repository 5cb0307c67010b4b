import os from 'node:os';
import { basename } from 'node:path';
import { type Author, commentsPathOf } from '../../../shared/records/comments/file';
import { feedbackMessage, threadJson, threadText } from '../../../shared/workflows/review/feedback';
import { causeOf, readTextFile } from '../../node/disk/text-file';
import { orphansBeside } from '../../node/review/comments-file';
import { type Request, reviewPlan } from '../../node/review/review-plan';
import { type Arguments, type Command, CommandError, ROOT_OPTION } from '../command';
import { FORMAT_OPTION, FORMATS } from '../plans';
import { Failures, openProject } from '../targets';
import { complain, print, printable, printJson } from '../terminal';

export const command: Command = {
  operands: 'PLAN',
  description:
    "List a plan's comments, or add, answer or resolve one\nThey are kept in a file beside the plan, which itself is never changed.",
  options: {
    root: ROOT_OPTION,
    format: FORMAT_OPTION,
    line: { value: 'N', description: 'Add a comment on this line' },
    'end-line': { value: 'N', description: 'With --line: the last line that the comment is about' },
    words: { value: 'TEXT', description: 'With --line: the words that the comment is about' },
    suggest: { value: 'TEXT', description: 'With --line: what should stand there instead' },
    comment: { value: 'TEXT', description: 'The text of the comment or the reply' },
    reply: { value: 'ID', description: 'Answer this comment' },
    resolve: { value: 'ID', description: 'Resolve this comment, with --comment as a last answer' },
    reopen: { value: 'ID', description: 'Open this comment again' },
    author: { value: 'NAME', description: 'Who is writing (default: you at a terminal, otherwise "Agent")' },
    feedback: { description: 'Print the open comments and the findings as one message for an agent' },
  },

  async run(args) {
    const format = args.choice('format', FORMATS);
    const [operand, another] = args.operands;
    if (!operand || another) throw new CommandError('Name one plan. See "planwarden review --help".');
    const requests = requestsOf(args);
    const failures = new Failures();
    const project = openProject(args.root(), failures);
    const file = args.locate(operand);
    const text = textOf(file, operand);
    const threads = await reviewPlan(project, { file, text }, authorOf(args), requests);
    for (const orphan of threads.length === 0 ? await orphansBeside(file) : [])
      complain(
        `${basename(orphan)} has lost its plan. If this is it, rename that file to ${basename(commentsPathOf(file))}.`,
      );

    let feedback: string | undefined;
    if (args.flag('feedback')) {
      const { Checker } = await import('../../node/checker');
      const { path, findings } = await new Checker(project).check(project.inputFor(file, text));
      feedback = feedbackMessage(path, threads, findings) ?? 'No comment is open, and there is no error or warning.';
    }
    const [request] = requests;
    const touched = request && ('id' in request ? threads.filter(({ id }) => id === request.id) : threads.slice(-1));
    if (format === 'json') printJson({ version: 1, comments: threads.map(threadJson), feedback });
    else
      print(printable(feedback ?? ((touched ?? threads).map(threadText).join('\n\n') || 'The plan has no comments.')));
    return failures.count > 0 ? 2 : 0;
  },
};

function textOf(file: string, operand: string): string {
  try {
    return readTextFile(file).text;
  } catch (error) {
    throw new CommandError(`${operand}: ${causeOf(error)}`);
  }
}

function authorOf(args: Arguments): Author {
  const isPerson = process.stdin.isTTY && process.stdout.isTTY;
  const author = args.text('author')?.trim() || (isPerson ? os.userInfo().username : 'Agent');
  return { author, role: isPerson ? 'person' : 'agent' };
}

function requestsOf(args: Arguments): Request[] {
  const [text, replacement, words] = ['comment', 'suggest', 'words'].map((name) => args.text(name));
  const [line, endLine] = ['line', 'end-line'].map((name) => {
    const given = args.text(name);
    if (given !== undefined && !/^\d+$/.test(given))
      throw new CommandError(`--${name} must be a number, not "${given}"`);
    return given === undefined ? undefined : Number(given);
  });
  const [action, other] = ['line', 'reply', 'resolve', 'reopen'].filter((name) => args.text(name) !== undefined);
  if (other) throw new CommandError(`--${action} and --${other} do not go together.`);
  if (line !== undefined) {
    if ((text ?? replacement) === undefined) throw new CommandError('--line needs --comment or --suggest.');
    return [{ type: 'add', text: text ?? '', replacement, line, endLine, words }];
  }
  if ((replacement ?? words ?? endLine) !== undefined)
    throw new CommandError('--suggest, --words and --end-line need --line.');
  if (!action) {
    if (text !== undefined) throw new CommandError('--comment needs --line or --reply.');
    return [];
  }
  const id = args.text(action) ?? '';
  if (action === 'reply' && text === undefined) throw new CommandError('--reply needs --comment.');
  return [
    ...(text === undefined ? [] : [{ type: 'reply', id, text } as const]),
    ...(action === 'reply'
      ? []
      : [{ type: 'setState', id, state: action === 'resolve' ? 'resolved' : 'open' } as const]),
  ];
}
