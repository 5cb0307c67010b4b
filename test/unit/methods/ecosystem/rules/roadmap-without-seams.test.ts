import { it } from 'vitest';
import { roadmapWithoutSeams } from '../../../../../shared/methods/ecosystem/rules/roadmap-without-seams';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `## «Workstream B: App (roadmap)»\n\n${text}\n`;

it.each([
  'The seam is the locker client.',
  'P1 shows drift; P2 warns.',
  '1. Show drift.\n2. Warn.',
  'It attaches at `LockerClient`.',
])('accepts %j', (text) => {
  checkDiagnostics(roadmapWithoutSeams, plan(text).replace(/[«»]/g, ''));
});

it.each(['The app will follow in due course.'])('reports %j', (text) => {
  checkDiagnostics(roadmapWithoutSeams, plan(text));
});
