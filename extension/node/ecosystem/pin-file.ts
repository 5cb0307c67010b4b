import fs from 'node:fs';
import path from 'node:path';
import { formatPins, parsePins, type Pin, pinFaultMessage, pinsPathOf } from '../../../shared/facts/pins/file';
import { readTextFile } from '../text-file';
import { writeTextFile } from '../write-file';

/** Writes the pins of the plan at an absolute path. Throws, and writes nothing, if the file is corrupt or newer. */
export function writePins(planFile: string, pins: readonly Pin[]): string {
  const file = pinsPathOf(planFile);
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  const old = stats?.isFile() ? readTextFile(file) : undefined;
  // Writing through a link would change a file somewhere else.
  const fault = old ? parsePins(old.text).fault : stats && 'is not a regular file';
  if (fault) throw new Error(pinFaultMessage(path.basename(planFile), fault));
  const text = old?.text.includes('\r\n') ? formatPins(pins).replaceAll('\n', '\r\n') : formatPins(pins);
  if (old ? text !== old.text : pins.length > 0) writeTextFile(file, text, old?.encoding);
  return file;
}
