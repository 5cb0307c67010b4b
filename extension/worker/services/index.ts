import { agentsServices } from './agents';
import { auditServices } from './audit';
import { checkingServices } from './checking';
import { checklistServices } from './checklist';
import { coreServices } from './core';
import { ecosystemServices } from './ecosystem';
import { factsServices } from './facts';
import { reviewServices } from './review';
import { stepsServices } from './steps';
import { viewsServices } from './views';
import { workServices } from './work';

export const services = {
  ...coreServices,
  ...checkingServices,
  ...viewsServices,
  ...factsServices,
  ...reviewServices,
  ...checklistServices,
  ...stepsServices,
  ...auditServices,
  ...ecosystemServices,
  ...agentsServices,
  ...workServices,
};

export type Services = typeof services;
