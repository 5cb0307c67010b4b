import type { Rule } from '../../../core/types';
import { handshakeIn } from '../facts/guards';
import { foundInRoadmap } from '../facts/roadmap';
import { report } from './sample';

const MESSAGE =
  'This makes the UI or a store wait for a handshake. Let it work with what it has, and check for itself what is ready.';

export const addedHandshake: Rule = {
  id: 'audit/added-handshake',
  severity: 'warning',
  kinds: ['audit'],
  wording: true,
  summary: 'The roadmap makes no UI or store wait for a handshake.',
  why: 'Parts that wait for each other to be ready can wait for ever. Each consumer checks for itself whether what it needs is there, and UI state is always available. A handshake is for a critical outside resource, such as an audio context or a device; a step that names one, or that makes neither the UI nor a store wait, is left to you.',
  example: {
    bad: report('Sovereignty Roadmap', '1. Add a ready handshake, and have the UI wait for it.'),
    good: report('Sovereignty Roadmap', '1. Keep a handshake only for the audio context.'),
  },
  check: (context) => foundInRoadmap(context, handshakeIn).map((span) => ({ span, message: MESSAGE })),
};
