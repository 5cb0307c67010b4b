import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import type { Code, Located, Span } from '../../../document/model';
import { textAt } from '../../../base/spans';
import { filesOf, stageOf, type Stage } from '../../citations/facts/stages';
import { perWholePlan } from '../../../core/whole-plan';
import { textRuns } from '../../../document/text-runs';
import { inlineCommandLines } from '../../shell/find';
import { scriptCalls } from './tools';
import type { PlanFile } from '../../../core/steps';
import { splitStatements } from '../../../language/statements';

/** A place where the plan adds a script, target or recipe. */
export interface PlannedScript {
  readonly file: PlanFile;
  readonly span: Span;
  readonly stage: Stage | undefined;
}

const ADDS =
  /\b(?:add(?:s|ed|ing)?|creat(?:e|es|ed|ing)|defin(?:e|ing)|introduc\w+|renam\w+|wire[ds]?|register\w*|expos\w+|gains?)\b/i;
/** These show an addition only if the name stands alone: "update the scripts with `lint`". */
const MAY_ADD = /\b(?:new|defines|provides?|set up|write|implement|update|modify|extend)\b/i;
const DEFINER = /\b(?:scripts?(?!\/)|targets?|recipes?|package\.json|makefile|justfile|alias)\b/i;
const ADDS_COMMAND =
  /\b(?:add(?:s|ing)?|creat(?:e|es)|define|introduce|new|expose[ds]?|wired?|as)\b:?(?: (?:an?|the|new|root|npm|package|make|script|target|recipe|command)){0,4} \(?$/i;
const SAID_NEW = /^ ?\((?:new|added|to be)|^ (?:is|will be) (?:new|added|created|defined)/i;
/** `"lint": "eslint ."`, `lint: build` and `scripts.lint=`. */
const DEFINITION =
  /"([\w:.-]{1,60})" ?: ?"|^[ +]{0,8}([\w-]{1,60})(?: [\w="*+-]{1,30}){0,4}:(?!=)|scripts\.([\w:-]{1,60})/gm;
const RUNS = /\b(?:npm|pnpm|yarn|bun|make|just) (?:run )?[\w:.-]{1,60}/g;
const WORD = /\w[\w:.-]{0,60}\w/g;

const definedIn = (text: string): string[] =>
  [...text.matchAll(DEFINITION)].map((match) => match[1] ?? match[2] ?? match[3] ?? '');

const addedBy = perInline((inline): string[] => {
  const { text, code } = inline;
  const lines = inlineCommandLines(inline);
  const announced = lines
    .filter(
      ({ from, to }) =>
        ADDS_COMMAND.test(text.slice(Math.max(0, from - 60), from)) || SAID_NEW.test(text.slice(to, to + 30)),
    )
    .flatMap(({ commands }) => commands.flatMap(scriptCalls).map(({ name }) => name.text));
  const described = splitStatements(text)
    .filter((sentence) => DEFINER.test(sentence))
    .map((sentence) => (ADDS.test(sentence) ? sentence : MAY_ADD.test(sentence) ? sentence.replace(RUNS, '') : ''));
  return [
    ...announced,
    ...described.flatMap((sentence) => sentence.match(WORD) ?? []),
    ...code.flatMap((piece) => (/[":=]./.test(piece.text) ? definedIn(piece.text.replace(/^[\w-]+:\w.*/, '')) : [])),
  ];
});

/** By name, the first place where the plan may add a script. It errs towards "added", which silences a warning. */
export const plannedScripts: (context: PlanContext) => ReadonlyMap<string, PlannedScript> = perWholePlan((context) => {
  const planned = new Map<string, PlannedScript>();
  for (const file of filesOf(context)) {
    const { plan } = file;
    const holders: (Located | Code)[] = [...textRuns(plan), ...plan.code].sort((a, b) => a.start - b.start);
    for (const holder of holders) {
      const names = 'inline' in holder ? addedBy(holder.inline) : definedIn(textAt(plan, holder.body));
      for (const name of names) {
        const stage = stageOf(context, file, holder, holder.start);
        if (!planned.get(name)?.stage) planned.set(name, { file, span: holder, stage });
      }
    }
  }
  return planned;
});
