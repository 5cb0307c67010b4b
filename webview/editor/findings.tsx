import type { ReactElement } from 'react';
import type { ViewFinding } from '../../shared/view/protocol/messages';
import type { Key } from '../../shared/view/protocol/rows';
import { SEVERITY_NAMES } from '../../shared/view/protocol/words';
import { controller, useView } from '../sync/page';
import { isLocked } from '../sync/store';
import { Icon, IconButton, LinkButton } from '../ui';
import { jumpTo, thenFocus } from './focus';
import { isMissingSection } from './missing-sections';
import { applyFix } from './row-actions';

export function RowFindings({ rowKey }: { readonly rowKey: Key }): ReactElement | null {
  const findings = useView((state) => state.findingsByRow.get(rowKey));
  return findings ? <Findings findings={findings} /> : null;
}

export function Findings({ findings }: { readonly findings: readonly ViewFinding[] }): ReactElement | null {
  const shown = findings.filter((finding) => !isMissingSection(finding));
  if (shown.length === 0) return null;
  return (
    <div className="findings">
      {shown.map((finding) => (
        <FindingNote key={finding.id} finding={finding} />
      ))}
    </div>
  );
}

function FindingNote({ finding }: { readonly finding: ViewFinding }): ReactElement {
  const disabled = useView(isLocked);
  const { id, key, severity, message, rule, line, related, fixes } = finding;
  // The note goes once it is fixed, so the focus returns to its row.
  const fix = (title: string): void => {
    thenFocus(() => key);
    applyFix(finding, title);
  };

  return (
    <div className={`finding finding-${severity}`} role="note" tabIndex={-1}>
      <Icon name={severity} label={SEVERITY_NAMES[severity]} />
      <div>
        <p>
          {message}{' '}
          <button
            type="button"
            className="rule"
            title="Why this matters"
            onClick={() => controller.command('explainRule', rule)}
          >
            {rule}
          </button>
        </p>
        <div className="finding-actions">
          {fixes.map((title) => (
            <LinkButton key={title} icon="fix" disabled={disabled} onClick={() => fix(title)}>
              {title}
            </LinkButton>
          ))}
          {related.map((other, index) => (
            <LinkButton key={index} icon={other.line < line ? 'up' : 'down'} onClick={() => jumpTo(other.key, 0.4)}>
              Line {other.line}: {other.message}
            </LinkButton>
          ))}
        </div>
      </div>
      <IconButton icon="source" label={`Go to line ${line}`} onClick={() => controller.reveal({ finding: id })} />
    </div>
  );
}
