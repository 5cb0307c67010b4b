import type { ReactElement } from 'react';
import { controller, useView } from '../sync/page';
import { Button, LinkButton } from '../ui';

export function Welcome(): ReactElement {
  const hasPlans = useView((state) => Boolean(state.checklist?.listing.plans.length));
  return (
    <div className="welcome">
      <p>
        {hasPlans ? 'Choose a plan below' : 'Open a plan, or any Markdown file with tasks,'} to tick its tasks here and
        see what it still lacks.
      </p>
      <Button primary onClick={() => controller.command('newPlan')}>
        New Plan
      </Button>
      <LinkButton onClick={() => controller.command('openSample')}>Try a sample plan</LinkButton>
    </div>
  );
}
