import { CONFIG_VERSION, REQUIRED_SECTION_KEYS } from '../../shared/engine/config';
import { SEVERITIES } from '../../shared/core/severity';
import type { Documented } from './all-rules';
import { KINDS } from '../../shared/core/kinds';
import { METHODS } from '../../shared/engine/registry';

const strings = (description: string): object => ({
  description,
  type: 'array',
  items: { type: 'string', minLength: 1 },
});
const level = (description: string): object => ({ description, enum: [...SEVERITIES, 'off'] });
const record = (description: string, entries: readonly (readonly [string, object])[]): object => ({
  description,
  type: 'object',
  properties: Object.fromEntries(entries),
});

/** For completion and hovers. Unknown names are left to our own reader, which suggests the nearest one. */
export function configSchema(configurable: readonly Documented[]): object {
  const headings = METHODS.flatMap(({ id: kind, outline, labels = [] }) =>
    [...outline, ...labels].flatMap(({ id, title, fields = [] }, index) => [
      ...(index < outline.length ? [[id, strings(`Further names for "${title}" in ${kind} plans.`)] as const] : []),
      ...fields.map(
        (field) =>
          [
            `${id}.${field.id}`,
            strings(`Further names for the column or label "${field.title}" under "${title}".`),
          ] as const,
      ),
    ]),
  );
  const rules = configurable.flatMap(({ id, summary, severity }) => [
    [id.replace(/\/.*/, '/*'), level('Every rule of this family.')] as const,
    [id, level(`${summary} Default: ${severity}.`)] as const,
  ]);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Planwarden configuration',
    type: 'object',
    allowComments: true,
    allowTrailingCommas: true,
    properties: {
      version: { description: 'The version of this format.', const: CONFIG_VERSION },
      include: strings('If given, only files that match one of these globs are checked.'),
      exclude: strings('Files that match one of these globs are not checked.'),
      kinds: {
        description: 'Glob to kind of plan. The last match wins.',
        type: 'object',
        additionalProperties: { enum: KINDS },
      },
      rules: record('Severity by rule.', rules),
      headings: record('Your own heading names, in any language, by section.', headings),
      requiredSections: record(
        'Headings that your team requires, by kind of plan.',
        REQUIRED_SECTION_KEYS.map((kind) => [kind, strings(`Required in ${kind} plans.`)]),
      ),
      roots: strings('Further folders that plans may cite, such as "../gateway".'),
    },
  };
}
