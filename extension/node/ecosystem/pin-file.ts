import fs from 'node:fs';
import path from 'node:path';
import { formatPins, parsePins, type Pin, pinFaultMessage, pinsPathOf } from '../../../shared/records/pins/file';
import { moveSidecar } from '../disk/sidecar-file';
import { relativePath } from '../disk/paths';
import { readTextFile } from '../disk/text-file';
import { writeTextFile } from '../disk/write-file';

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

/** Takes the pins along with a renamed plan, and gives their paths from its new folder. False if it has none. */
export async function movePins(oldPlan: string, newPlan: string): Promise<boolean> {
  const file = pinsPathOf(newPlan);
  if (!(await moveSidecar(pinsPathOf(oldPlan), file, 'pins'))) return false;
  const [from, to] = [path.dirname(oldPlan), path.dirname(newPlan)];
  if (from === to || !fs.lstatSync(file).isFile()) return true;
  const fromHere = (place: string | undefined): string | undefined =>
    place === undefined ? undefined : relativePath(to, path.resolve(from, place));
  const { pins } = parsePins(readTextFile(file).text);
  writePins(
    newPlan,
    pins.map((pin) => ({ ...pin, file: fromHere(pin.file), repository: fromHere(pin.repository) })),
  );
  return true;
}
