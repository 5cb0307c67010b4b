import { closest, distance } from 'fastest-levenshtein';
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { indexLines } from '../document/lines';
import { listed, quote } from '../base/quote';
import { DEFAULT_CONFIG } from '../core/default-config';
import { globMatcher } from '../base/globs';
import { rangeOf } from '../core/ranges';
import { RULE_NAMES } from '../core/rule-names';
import { SEVERITIES } from '../core/severity';
import type { Config, Finding, Kind, Severity } from '../core/types';
import { KINDS } from '../core/kinds';
import { METHODS } from './registry';

export const CONFIG_VERSION = 1;
export const INVALID_CONFIG = 'config/invalid';
export const SECTION_IDS: readonly string[] = METHODS.flatMap(({ outline, labels = [] }) => [
  ...outline.map(({ id }) => id),
  ...[...outline, ...labels].flatMap(({ id, fields = [] }) => fields.map((field) => `${id}.${field.id}`)),
]);
export const REQUIRED_SECTION_KEYS: readonly string[] = ['all', ...METHODS.map(({ id }) => id)];

const KEYS = ['$schema', 'version', ...Object.keys(DEFAULT_CONFIG)];
const LEVELS: readonly (Severity | 'off')[] = [...SEVERITIES, 'off'];
const MAX_CHARACTERS = 1_000_000;

export interface ConfigReading {
  /** Whatever was valid, over the defaults. */
  readonly config: Config;
  readonly findings: readonly Finding[];
}

/** Reads `.planwarden.json`, which may hold comments and trailing commas. Never throws. */
export function readConfig(text: string): ConfigReading {
  const reader = new ConfigReader(text);
  return { config: reader.read(), findings: reader.findings };
}

export function unreadableConfig(cause: string): ConfigReading {
  const reader = new ConfigReader('');
  reader.report({ offset: 0, length: 0 }, `The configuration cannot be read: ${cause}. The defaults apply.`);
  return { config: DEFAULT_CONFIG, findings: reader.findings };
}

class ConfigReader {
  readonly findings: Finding[] = [];

  constructor(private readonly text: string) {}

  read(): Config {
    const tree = this.parse();
    const values = new Map(
      tree && this.entries(tree, 'The configuration', KEYS).map(([key, value]) => [key.value, value]),
    );
    const version = values.get('version');
    if (version && version.value !== CONFIG_VERSION) {
      this.report(
        version,
        `This release reads version ${CONFIG_VERSION} of the configuration. Update Planwarden, or correct the number.`,
      );
      return DEFAULT_CONFIG;
    }
    const record = <T>(
      key: string,
      names: readonly string[] | undefined,
      read: (value: Node, name: Node) => T | undefined,
    ) => {
      const node = values.get(key);
      const pairs = node
        ? this.entries(node, quote(key), names).map(([name, value]) => [name.value, read(value, name)])
        : [];
      return Object.fromEntries(pairs.filter(([, value]) => value !== undefined)) as Record<string, T>;
    };
    return {
      include: this.globs(values.get('include')),
      exclude: this.globs(values.get('exclude')),
      kinds: record<Kind>('kinds', undefined, (value, name) =>
        this.isGlob(name) ? this.choice(value, KINDS) : undefined,
      ),
      rules: record('rules', undefined, (value, name) =>
        this.isAmong(name, RULE_NAMES) ? this.choice(value, LEVELS) : undefined,
      ),
      headings: record('headings', SECTION_IDS, (value) => this.strings(value)),
      requiredSections: record('requiredSections', REQUIRED_SECTION_KEYS, (value) => this.strings(value)),
      roots: this.strings(values.get('roots')),
    };
  }

  private parse(): Node | undefined {
    const start = { offset: 0, length: Math.min(1, this.text.length) };
    if (this.text.length > MAX_CHARACTERS) return this.report(start, 'The configuration is over 1 MB. Shorten it.');
    const errors: ParseError[] = [];
    try {
      const tree = parseTree(this.text.replace(/^\uFEFF/, ' '), errors, {
        allowTrailingComma: true,
        allowEmptyContent: true,
      });
      if (!errors[0]) return tree;
      const cause = printParseErrorCode(errors[0].error)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase();
      return this.report(errors[0], `This is not valid JSON: ${cause}. The defaults apply until it is mended.`);
    } catch {
      return this.report(
        start,
        'The configuration is nested too deeply to read. The defaults apply until it is mended.',
      );
    }
  }

  private entries(node: Node, what: string, names: readonly string[] | undefined): [Node, Node][] {
    if (node.type !== 'object') this.report(node, `${what} must be an object, in curly brackets.`);
    return (node.type === 'object' ? (node.children ?? []) : []).flatMap(({ children: [name, value] = [] }) =>
      name && value && (!names || this.isAmong(name, names)) ? [[name, value] as [Node, Node]] : [],
    );
  }

  /** An unknown name is a warning only, so that a configuration written for a later release still works. */
  private isAmong(name: Node, names: readonly string[]): boolean {
    const given = String(name.value).slice(0, 100);
    if (names.includes(given)) return true;
    const nearest = closest(given, names);
    const advice =
      distance(given.toLowerCase(), nearest.toLowerCase()) <= 3
        ? `Did you mean "${nearest}"?`
        : 'Remove or correct it.';
    this.report(name, `${quote(given)} is not known here and has no effect. ${advice}`, 'warning');
    return false;
  }

  private choice<T extends string>(node: Node, choices: readonly T[]): T | undefined {
    const given = String(node.value).toLowerCase();
    return (
      choices.find((choice) => choice === given) ??
      this.report(
        node,
        `Use ${listed(
          choices.map((c) => `"${c}"`),
          'or',
        )}.`,
      )
    );
  }

  private strings(node: Node | undefined, isValid: (member: Node) => boolean = () => true): string[] {
    if (node && node.type !== 'array') this.report(node, 'Use a list of strings, in square brackets.');
    return (node?.type === 'array' ? (node.children ?? []) : []).flatMap((member) => {
      if (member.type !== 'string' || !String(member.value).trim())
        return this.report(member, 'Use a string that is not empty.') ?? [];
      return isValid(member) ? String(member.value) : [];
    });
  }

  private globs(node: Node | undefined): string[] {
    return this.strings(node, (member) => this.isGlob(member));
  }

  private isGlob(node: Node): boolean {
    const glob = String(node.value);
    try {
      if (glob.startsWith('!')) throw new Error('a leading "!" is not supported; use "include" and "exclude"');
      if (glob.length > 500 || (glob.match(/\*+/g)?.length ?? 0) > 8) throw new Error('it is too complex');
      globMatcher([glob]);
      return true;
    } catch (error) {
      return this.report(node, `${quote(glob)} is no usable pattern: ${(error as Error).message}.`) ?? false;
    }
  }

  report(
    { offset, length }: Pick<Node, 'offset' | 'length'>,
    message: string,
    severity: Severity = 'error',
  ): undefined {
    if (this.findings.length >= 100) return;
    const span = { start: offset, end: Math.min(offset + length, this.text.length) };
    const range = rangeOf(indexLines(this.text), span);
    this.findings.push({ rule: INVALID_CONFIG, severity, message, ...range, span, related: [], fixes: [] });
  }
}
