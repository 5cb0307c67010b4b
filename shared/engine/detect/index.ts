import { CONFIG_FILE } from '../../core/default-config';
import { globMatcher } from '../../base/globs';
import { LIMITS } from '../../core/limits';
import type { Config, Detection, Kind, PlanKind } from '../../core/types';
import { parseFrontMatter } from '../../document/front-matter';
import { indexLines } from '../../document/lines';
import type { FrontMatter, Plan } from '../../document/model';
import { dialectOf } from '../../checks/tasks/dialects';
import { roleByContent, roleByPlace } from './not-a-plan';
import { looksLikePlan } from './ordinary';
import { isTaskFile } from './task-file';
import { declaredKind } from '../../core/kinds';
import { exactMatcher } from '../../core/match-outline';
import { flatMap } from '../../document/lists';
import { methodOf, METHODS } from '../registry';
import type { Method } from '../../core/method';

export interface Candidate {
  readonly path: string;
  readonly text: string;
  readonly config: Config;
  /** A kind that the caller insists on. */
  readonly kind?: Kind;
  /** Called only if the file may be a plan. */
  plan(): Plan;
}

type Verdict = readonly [kind: Kind, reason: string];

/** A method's strict rules apply only where the author chose it, or wrote in its own outline or tags. */
export function detect(candidate: Candidate): Detection {
  const { path, text } = candidate;
  const frontMatter =
    /^\uFEFF?---/.test(text) && text.length <= LIMITS.planCharacters
      ? parseFrontMatter(indexLines(text.replaceAll('\u00a0', ' ')))
      : undefined;
  const chosen = chosenKind(candidate, frontMatter);
  const [kind, reason] = chosen ?? inferredKind(candidate, frontMatter);
  if (kind === 'none') return { kind, dialect: undefined, suggests: [], reason };
  const plan = candidate.plan();
  const method = methodOf(kind);
  // Whoever has said "generic" in the plan has answered the offer.
  const suggests = method.isStrict || declaredKind(frontMatter) ? [] : suggestMethods(plan, path);
  return { kind, dialect: method.dialectOf?.(plan, path), suggests, reason };
}

/** The methods that suit an ordinary plan's subject, the best first. */
function suggestMethods(plan: Plan, path: string): PlanKind[] {
  const alike = METHODS.filter((method) => method.resembles?.(plan, path));
  return [...alike, ...METHODS.filter((method) => !alike.includes(method) && method.suits?.(plan))].map(({ id }) => id);
}

/** The method whose own headings the plan uses. Each of them occurs alone in other documents, so one is never enough. */
function methodByOutline(plan: Plan, config: Config): Method | undefined {
  const named = new Set(flatMap(plan.sections, exactMatcher({ methods: METHODS, config })));
  return METHODS.find((method) => {
    const ownIds = method.outline.filter((spec) => spec.own && named.has(spec)).map(({ id }) => id);
    return ownIds.length > 0 && method.recognises?.(plan, ownIds);
  });
}

export const methodByTags = (plan: Plan): Method | undefined =>
  METHODS.find((method) => method.isTagged && method.recognises?.(plan, []));

/** Whether the configuration's `exclude` or `include` keeps a file from being checked. */
export function isLeftOut(path: string, { exclude, include }: Config): boolean {
  if (exclude.length > 0 && globMatcher(exclude)(path)) return true;
  // `include` lists places in the project, so it says nothing about an untitled plan or one kept elsewhere.
  const isInProject = /\.\w+$/.test(path) && !path.startsWith('../');
  return isInProject && include.length > 0 && !globMatcher(include)(path);
}

function chosenKind({ kind, path, config }: Candidate, frontMatter: FrontMatter | undefined): Verdict | undefined {
  if (kind) return [kind, 'this kind was asked for'];
  if (isLeftOut(path, config)) return ['none', `${CONFIG_FILE} leaves it out`];
  const declared = declaredKind(frontMatter);
  if (declared) return [declared, `its front matter says "planwarden: ${declared}"`];
  const [glob, byGlob] = Object.entries(config.kinds).findLast(([pattern]) => globMatcher([pattern])(path)) ?? [];
  return byGlob && [byGlob, `it matches "${glob}" in ${CONFIG_FILE}`];
}

function inferredKind(candidate: Candidate, frontMatter: FrontMatter | undefined): Verdict {
  const { path, config } = candidate;
  const isMisdeclared = Boolean(frontMatter?.fields.get('planwarden')?.value);
  const place = isMisdeclared ? undefined : roleByPlace(path, frontMatter);
  if (place) return ['none', `it looks like ${place}`];
  const plan = candidate.plan();
  const tagged = methodByTags(plan);
  if (tagged) return [tagged.id, 'it is written in step tags'];
  const role = isMisdeclared ? undefined : roleByContent(plan, path);
  const method = role === 'a template' || role === 'a decision record' ? undefined : methodByOutline(plan, config);
  if (method) return [method.id, "it uses this method's own headings"];
  const dialect = dialectOf(plan, path);
  const isTask = (!role || role === 'a guide or record') && !dialect && isTaskFile(plan, path);
  if (isTask) return ['generic', 'it hands out a piece of work'];
  if (role && (role !== 'a guide or record' || !dialect)) return ['none', `it looks like ${role}`];
  if (dialect) return ['generic', `it is in the ${dialect} format`];
  if (isMisdeclared || looksLikePlan(plan, path) || METHODS.some((each) => each.resembles?.(plan, path)))
    return ['generic', 'it reads like a plan'];
  return ['none', 'it does not read like a plan'];
}
