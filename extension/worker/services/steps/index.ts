import { authoringServices } from './authoring';
import { executionServices } from './execution';
import { languageServices } from './language';

export const stepsServices = { ...languageServices, ...authoringServices, ...executionServices };
