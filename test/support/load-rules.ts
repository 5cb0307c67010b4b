import { loadRules } from '../../shared/engine/load';

await loadRules();
