import RULE_IDS from './rule-ids.json';
import { familyOf } from './severity';

/** What the configuration and comments may name: each rule's id, and each `family/*`. No rule is loaded for it. */
export const RULE_NAMES: readonly string[] = [...RULE_IDS, ...new Set(RULE_IDS.map(familyOf))];
