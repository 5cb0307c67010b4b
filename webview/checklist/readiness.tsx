import { memo, useState, type ReactElement } from 'react';
import { STEP_COMMANDS } from '../../shared/view/protocol/checklist';
import type { Answer, Obstacle, Verdict } from '../../shared/engine/readiness/types';
import { controller, useView } from '../sync/page';
import { isLocked } from '../sync/store';
import { Icon, type IconName, LinkButton } from '../ui';
import { Pane } from './pane';
import { bringIntoView } from './scroll';
import { reviewOf } from './state';
import { Twisty } from './twisty';
import { TRAITS } from '../../shared/core/kinds';

const VERDICTS: Readonly<Record<Verdict, { icon: IconName; words: string }>> = {
  met: { icon: 'pass', words: 'Met' },
  'not-met': { icon: 'warning', words: 'Not met' },
  unread: { icon: 'question', words: 'Could not be read' },
  judge: { icon: 'person', words: 'For you to judge' },
  'not-checked': { icon: 'question', words: 'Not checked' },
};

export function Readiness(): ReactElement | null {
  const answers = useView((state) => reviewOf(state)?.answers);
  const isProcess = useView((state) => TRAITS[state.detection?.kind ?? 'none'].isProcess === true);
  if (!answers?.length) return null;
  const met = answers.filter(({ verdict }) => verdict === 'met').length;
  const firstUnmet = answers.find(({ verdict }) => verdict === 'not-met');
  return (
    <Pane title="Readiness" fold="foldReadiness" summary={`${met} of ${answers.length} ${isProcess ? 'steps' : 'met'}`}>
      <ul>
        {answers.map((answer, index) => (
          <AnswerRow
            key={answer.id}
            answer={answer}
            number={isProcess ? index + 1 : undefined}
            opensItself={answer === firstUnmet}
          />
        ))}
      </ul>
    </Pane>
  );
}

interface RowProps {
  readonly answer: Answer;
  /** Its place among the steps of a method that is a process. */
  readonly number: number | undefined;
  readonly opensItself: boolean;
}

const AnswerRow = memo(function AnswerRow({ answer, number, opensItself }: RowProps): ReactElement {
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = chosen ?? opensItself;
  const { id, question, verdict, evidence, obstacles } = answer;
  const { icon, words } = VERDICTS[verdict];
  const isWrong = obstacles.some(({ severity }) => severity === 'error');
  return (
    <li className="answer" data-answer={id} data-verdict={verdict} ref={chosen ? bringIntoView : undefined}>
      <Twisty isOpen={isOpen} onToggle={setChosen}>
        <Icon name={isWrong ? 'error' : icon} />
        <span className="row-text">
          {number && <b className="step-name">{`${number}. ${id}: `}</b>}
          {question}{' '}
          <span className={verdict === 'met' || verdict === 'not-met' ? 'visually-hidden' : 'standing'}>{words}</span>
          {evidence && <span className="standing">{evidence}</span>}
        </span>
      </Twisty>
      {isOpen && <Details answer={answer} commands={number ? STEP_COMMANDS[id] : undefined} />}
    </li>
  );
});

interface DetailsProps {
  readonly answer: Answer;
  /** Titles by name. */
  readonly commands: Readonly<Record<string, string>> | undefined;
}

function Details({ answer: { notes, obstacles, more, place }, commands = {} }: DetailsProps): ReactElement {
  return (
    <div className="details">
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {obstacles.map((obstacle, index) => (
        <ObstacleNote key={index} obstacle={obstacle} />
      ))}
      {more > 0 && <LinkButton onClick={() => controller.command('showProblems')}>{more} more in Problems</LinkButton>}
      <div className="actions">
        {place && obstacles.length === 0 && (
          <LinkButton icon="source" onClick={() => controller.reveal({ line: place.line })}>
            Line {place.line}
          </LinkButton>
        )}
        {Object.entries(commands).map(([name, title]) => (
          <LinkButton key={name} icon="play" onClick={() => controller.command('runOnPlan', name)}>
            {title}
          </LinkButton>
        ))}
      </div>
    </div>
  );
}

function ObstacleNote({
  obstacle: { rule, message, line, file, fixes },
}: {
  readonly obstacle: Obstacle;
}): ReactElement {
  // The answers travel apart from the snapshot. A fix is on offer only while both tell of the same finding.
  const finding = useView(({ findings }) =>
    file
      ? undefined
      : findings.find((found) => found.line === line && found.rule === rule && found.message === message),
  );
  const disabled = useView(isLocked) || !finding;
  const reveal = (): void =>
    file
      ? controller.command('revealInPart', { file, line })
      : controller.reveal(finding ? { finding: finding.id } : { line });
  const fix = (title: string): void => {
    // The button goes with its finding, and would take the focus with it.
    document.activeElement?.closest('.answer')?.querySelector<HTMLElement>('[data-stop]')?.focus();
    if (finding) controller.applyFix(finding, title);
  };
  return (
    <div className="obstacle">
      <p title={rule}>{message}</p>
      <div className="actions">
        <LinkButton icon="source" onClick={reveal}>
          {file ? `${file.slice(file.lastIndexOf('/') + 1)}:${line}` : `Line ${line}`}
        </LinkButton>
        {fixes.map((title) => (
          <LinkButton key={title} icon="fix" disabled={disabled} onClick={() => fix(title)}>
            {title}
          </LinkButton>
        ))}
      </div>
    </div>
  );
}
