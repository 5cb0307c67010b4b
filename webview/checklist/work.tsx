import { useState, type ReactElement, type ReactNode } from 'react';
import type { WorkView } from '../../shared/view/protocol/checklist';
import { skippedLine } from '../../shared/view/protocol/words';
import { controller, useView } from '../sync/page';
import { isLocked } from '../sync/store';
import { Icon, IconButton, type IconName, LinkButton } from '../ui';
import { Pane } from './pane';
import { Twisty } from './twisty';

type Comparison = NonNullable<WorkView['comparison']>;
type File = Comparison['files'][number];

const DID = { create: 'created', edit: 'changed', delete: 'deleted', move: 'moved' };
const TO_DO = { create: 'to create', edit: 'to change', delete: 'to delete', move: 'to move' };
const ICONS: Readonly<Record<File['state'], IconName>> = {
  done: 'pass',
  'to-do': 'circle',
  untouched: 'warning',
  unplanned: 'warning',
  expected: 'dot',
};

const open = (file: string, line?: number): void => controller.command('openWork', { file, line });
const run = (name: string) => (): void => controller.command('runOnPlan', name);

export function Work(): ReactElement | null {
  const work = useView((state) =>
    state.checklist?.work?.uri === state.document?.uri ? state.checklist?.work : undefined,
  );
  if (!work) return null;
  const { comparison, fault } = work;
  const actions = <IconButton icon="refresh" label="Compare Work with Plan" onClick={run('compareWork')} />;
  return (
    <Pane title="Work" fold="foldWork" summary={comparison && summaryOf(comparison)} actions={actions}>
      {comparison ? (
        <Files comparison={comparison} />
      ) : (
        <p className="aside">{fault ?? 'This plan is old or over, so it is compared with the work only on request.'}</p>
      )}
      <p className="aside">
        <LinkButton title="Choose the commit to compare with" onClick={run('compareWorkSince')}>
          {comparison ? `Since ${comparison.since.slice(0, 7)}` : 'Compare since a commit…'}
        </LinkButton>
      </p>
    </Pane>
  );
}

function summaryOf({ files, unplanned }: Comparison): string {
  const planned = files.filter((file) => file.planned);
  const done = `${planned.filter(({ state }) => state === 'done').length}/${planned.length} files`;
  return unplanned > 0 ? `${done}, ${unplanned} unplanned` : done;
}

function Files({ comparison }: { readonly comparison: Comparison }): ReactElement {
  const { files, findings, skipped, omitted } = comparison;
  const tasks = new Map<string, File['tasks'][number] & { files: File[] }>();
  for (const file of files) {
    for (const task of file.tasks) {
      const key = task.title ? `${task.file}:${task.line}` : '';
      tasks.set(key, { ...task, files: [...(tasks.get(key)?.files ?? []), file] });
    }
  }
  const inOrder = [...tasks].sort(
    ([, a], [, b]) => Number(!a.title) - Number(!b.title) || a.file.localeCompare(b.file) || a.line - b.line,
  );
  const rows = (list: readonly File[]): ReactElement[] => list.map((file) => <FileRow key={file.path} file={file} />);
  const having = (wanted: File['state']): ReactElement[] => rows(files.filter(({ state }) => state === wanted));
  return (
    <>
      <Group title="Deviations">
        {findings.map(({ file, line, message, severity }) => (
          <li key={`${file}:${line}:${message}`}>
            <button type="button" className="row work-row" data-stop title={message} onClick={() => open(file, line)}>
              <Icon name={severity} label={severity} />
              <span className="row-text">
                {message.replace(/\. [A-Z][^.]*\.$/, '.')} <span className="standing">{`${file}:${line}`}</span>
              </span>
            </button>
          </li>
        ))}
      </Group>
      <Group title="Not in the plan">{having('unplanned')}</Group>
      {inOrder.map(([key, { title, files: own }]) => (
        <Group
          key={key}
          title={title || (tasks.size > 1 ? 'Elsewhere in the plan' : 'Planned')}
          done={own.filter(({ state }) => state === 'done').length}
        >
          {rows(own)}
        </Group>
      ))}
      <Group title="No surprise" isFolded>
        {having('expected')}
      </Group>
      {files.length === 0 && <p className="aside">The plan names no file that it changes, and none has changed.</p>}
      {omitted > 0 && <p className="aside">{omitted} more files are not listed.</p>}
      {skipped.map(skippedLine).map((line) => (
        <p key={line} className="aside">
          {line}
        </p>
      ))}
    </>
  );
}

interface GroupProps {
  readonly title: string;
  readonly done?: number;
  readonly isFolded?: boolean;
  readonly children: readonly ReactNode[];
}

function Group({ title, done, isFolded, children }: GroupProps): ReactElement | null {
  const [isOpen, setOpen] = useState(!isFolded);
  if (children.length === 0) return null;
  return (
    <div className="group">
      <Twisty isOpen={isOpen} onToggle={setOpen}>
        <span className="row-text group-title plan-path" title={title}>
          {title}
        </span>
        <span className="tally">{done === undefined ? children.length : `${done}/${children.length}`}</span>
      </Twisty>
      {isOpen && <ul aria-label={title}>{children}</ul>}
    </div>
  );
}

function FileRow({ file }: { readonly file: File }): ReactElement {
  const disabled = useView(isLocked);
  const { path, state, planned, actual, reason, tasks } = file;
  const slash = path.lastIndexOf('/');
  const words =
    state === 'untouched' ? 'untouched' : state === 'to-do' && planned ? TO_DO[planned] : actual ? DID[actual] : 'done';
  const [task] = tasks;
  const hint = state === 'untouched' ? 'its task is marked as done, but the work is not there' : reason;
  return (
    <li className="work-file" data-state={state}>
      <button
        type="button"
        className="row work-row"
        data-stop
        title={`${path}${hint ? `: ${hint}` : ''}. ${actual ? 'Show the changes' : 'Show its task'}`}
        onClick={() => (actual || !task ? open(path) : open(task.file, task.line))}
      >
        <Icon name={state === 'unplanned' && file.isAdvice ? 'info' : ICONS[state]} />
        <span className="row-text plan-path">
          {path.slice(slash + 1)} <span className="folder">{path.slice(0, Math.max(0, slash))}</span>
        </span>{' '}
        <span className="tally">{words}</span>
      </button>
      {state === 'unplanned' && actual && (
        <IconButton
          icon="add"
          label={`Add ${path} to the plan`}
          disabled={disabled}
          onClick={() => controller.addFile(path, actual)}
        />
      )}
    </li>
  );
}
