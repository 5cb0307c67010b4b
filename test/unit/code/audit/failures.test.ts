import { afterEach, expect, it, vi } from 'vitest';
import { auditSource } from '../../../../shared/code/audit';
import { Model } from '../../../../shared/code/audit/model/model';
import { Transports } from '../../../../shared/code/audit/messages/transports';

const files = [{ path: 'page.js', text: "acquireVsCodeApi().postMessage({ type: 'save' });" }];

afterEach(() => vi.restoreAllMocks());

it('names the stage and the cause when the model cannot be built', () => {
  vi.spyOn(Transports.prototype, 'listeners').mockImplementation(() => {
    throw new RangeError('Maximum call stack size exceeded');
  });
  expect(() => auditSource(files)).toThrow(/failed while modelling the program: Maximum call stack size exceeded\./);
});

it('names the stage and the cause when the truth map cannot be drawn up', () => {
  const onProgress = ({ phase }: { phase: string }) => {
    if (phase === 'checking')
      vi.spyOn(Model.prototype, 'handlers', 'get').mockImplementation(() => {
        throw new Error('no handlers');
      });
  };
  expect(() => auditSource(files, { onProgress })).toThrow(/failed while drawing up the truth map: no handlers\./);
});
