import type { Config } from './types';

export const CONFIG_FILE = '.planwarden.json';

export const DEFAULT_CONFIG: Config = {
  include: [],
  exclude: [],
  kinds: {},
  rules: {},
  headings: {},
  requiredSections: {},
  roots: [],
};
