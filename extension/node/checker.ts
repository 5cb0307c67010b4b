import type { Gathered } from '../../shared/core/ports';
import type { CheckResult, PlanContext } from '../../shared/core/types';
import type { Analysis } from '../../shared/engine/check';
import { type CheckInput, examine, type Examined, once } from '../../shared/engine/examine';
import { NEEDS, type Purpose } from './needs';
import type { Project } from './project';
import { rulesFor, loadRules } from '../../shared/engine/load';

/**
 * The one way of a plan through the engine: parse, gather what it needs, check. Only gathering is asynchronous.
 * Without a project nothing is gathered.
 */
export class Checker {
  constructor(
    private readonly project: Project | undefined,
    private readonly purpose: Purpose = 'anything',
  ) {}

  async check(input: CheckInput): Promise<CheckResult> {
    return (await this.analyse(examine(input))).result();
  }

  /** For a file that has been examined. Only the rules for its kind are loaded, and they run when first asked. */
  async analyse({ detection, context: parsed, plan, resultBy }: Examined): Promise<Analysis> {
    const [context, rules] = await Promise.all([parsed && this.gather(parsed), rulesFor(detection.kind)]);
    return { detection, context, plan, result: once(() => resultBy(rules, context)) };
  }

  /** The context with its ports. */
  async gather(context: PlanContext): Promise<PlanContext> {
    return { ...context, ...(await this.portsFor(context)) };
  }

  /** The text with every safe fix applied. */
  async fix(input: CheckInput): Promise<string> {
    const { fixAll } = await import('../../shared/engine/fix-all');
    const { context } = examine(input);
    await loadRules();
    return fixAll({ ...input, gathered: context && (await this.portsFor(context)) });
  }

  private async portsFor(context: PlanContext): Promise<Gathered> {
    let gathered: Gathered = {};
    if (!this.project || !context.workspace) return gathered;
    for (const name of Object.keys(NEEDS) as (keyof typeof NEEDS)[]) {
      const need = await NEEDS[name]();
      const port = await need({ ...context, ...gathered }, this.project, this.purpose).catch((error: unknown) => ({
        unknown: `gathering the ${name} failed (${String(error)})`,
      }));
      if (port && 'unknown' in port) gathered = { ...gathered, unknown: { ...gathered.unknown, [name]: port.unknown } };
      else if (port) gathered = { ...gathered, [name]: port };
    }
    return gathered;
  }
}
