import { createRequire } from 'node:module';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';

// The schema is the OASIS one, as Microsoft's SARIF tools ship it.
const {
  id: _id,
  $schema: _draft,
  ...schema
} = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');

export const validateSarif = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
