import { type Command, CommandError } from '../command';

export const command: Command = {
  operands: '',
  description: 'Not in this build',
  options: {},
  run() {
    throw new CommandError('"map" is not in this build');
  },
};
