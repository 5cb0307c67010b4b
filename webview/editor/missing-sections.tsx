import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { ViewFinding } from '../../shared/view/protocol/messages';
import { SEVERITY_NAMES, worstOf } from '../../shared/view/protocol/words';
import { useView } from '../sync/page';
import { isLocked } from '../sync/store';
import { Button, Icon, LinkButton } from '../ui';
import { applyFix } from './row-actions';

/** Such findings all point at the title, so they are gathered in one place and not listed under it. */
export function isMissingSection({ rule, fixes }: ViewFinding): boolean {
  return /\/(?:missing|required)-section$/.test(rule) && fixes.length > 0;
}

export function useMissingSections(): readonly ViewFinding[] {
  return useView(useShallow((state) => state.findings.filter(isMissingSection)));
}

export function InsertSection({ finding }: { readonly finding: ViewFinding }): ReactElement {
  const disabled = useView(isLocked);
  const [title = ''] = finding.fixes;
  return (
    <LinkButton icon="add" title={finding.message} disabled={disabled} onClick={() => applyFix(finding, title)}>
      <span className="visually-hidden">Insert </span>
      {/"(.+)"/.exec(title)?.[1] ?? title}
    </LinkButton>
  );
}

export function MissingSections(): ReactElement | null {
  const missing = useMissingSections();
  const disabled = useView(isLocked);
  const severity = worstOf(missing);
  if (!severity) return null;
  const forAll = missing.find(({ fixes }) => fixes.length > 1);
  const insertAll = forAll?.fixes[1];
  const tones = new Set(missing.map((finding) => `finding-${finding.severity}`));

  return (
    <div className={`finding missing-sections ${[...tones].join(' ')}`} role="note" tabIndex={-1}>
      <Icon name={severity} label={SEVERITY_NAMES[severity]} />
      <div>
        <p>{missing.length === 1 ? 'One section is missing.' : `${missing.length} sections are missing.`}</p>
        <div className="finding-actions">
          {missing.map((finding) => (
            <InsertSection key={finding.id} finding={finding} />
          ))}
        </div>
        {forAll && insertAll && (
          <Button disabled={disabled} onClick={() => applyFix(forAll, insertAll)}>
            Insert all
          </Button>
        )}
      </div>
    </div>
  );
}
