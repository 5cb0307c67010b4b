import fs from 'node:fs';
import path from 'node:path';
import {
  CVM_PROGRESS_FILE,
  finishedIds,
  type Inherited,
  INHERITED_FILE,
  inheritedIn,
  sourcesOf,
  UPLAN_FILE,
} from '../../shared/records/cvm/files';
import { type CvmFiles, foreignIds, isSameSource } from '../../shared/records/cvm/progress';
import { timesOf } from './disk/file-times';
import { assertStaysIn, writeTextFile } from './disk/write-file';

/** Before `uplan.json` is replaced, notes which finished ids are not of the plan at `source`. Later nothing tells. */
export function noteInherited(folder: string, source: string): void {
  const at = (name: string): string => path.join(folder, name);
  const files: CvmFiles = {
    read: (name) =>
      fs.statSync(at(name), { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(at(name), 'utf8') : '',
    times: (name) => timesOf(at(name)),
  };
  const created = files.times(CVM_PROGRESS_FILE)?.created;
  const finished = finishedIds(files.read(CVM_PROGRESS_FILE)) ?? [];
  if (created === undefined || finished.length === 0) {
    fs.rmSync(at(INHERITED_FILE), { force: true });
    return;
  }
  const earlier = sourcesOf(files.read(UPLAN_FILE))?.main;
  const foreign = foreignIds(files);
  const isSamePlan = isSameSource(earlier, source);
  if (isSamePlan && foreign.length === 0) return;
  const noted = inheritedIn(files.read(INHERITED_FILE));
  const isUnchanged = noted?.created === created && finished.every((id) => noted.ids.includes(id));
  const owner = foreign.length === 0 ? earlier : isUnchanged ? noted.owner : undefined;
  const inherited: Inherited = { version: 1, created, owner, ids: [...(isSamePlan ? foreign : finished)] };
  assertStaysIn(folder, at(INHERITED_FILE));
  writeTextFile(at(INHERITED_FILE), JSON.stringify(inherited));
}
