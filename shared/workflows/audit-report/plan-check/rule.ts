import type { SourceRuleInfo } from '../../../code/audit/types';

const project = (scoreboard: string): Record<string, string> => ({
  'plan.md': '# Plan: one clock\n\nThe playback controller alone owns the game clock.\n\n- [ ] Add a pause button\n',
  'store.js': `import { create } from 'zustand';
export const useMatch = create(() => ({ gameClock: 0 }));
`,
  'playback.js': `import { useMatch } from './store.js';
export class PlaybackController {
  seek(time) {
    useMatch.setState({ gameClock: time });
  }
}
`,
  'scoreboard.js': `import { useMatch } from './store.js';
export class Scoreboard {
  restart(playback) {
    ${scoreboard};
  }
}
`,
});

export const undeclaredWriter: SourceRuleInfo = {
  id: 'source/undeclared-writer',
  severity: 'warning',
  summary: 'A variable that a plan gives to one owner has no other writer in the code.',
  why: `A plan's triggers and invariants rest on its ownership model. One write that the plan does not know of brings back the race that it was meant to end.

The rule runs only for **Check Plan Against Code** and \`planwarden audit --plan FILE\`. The finding is on the plan, with each other write as a related location. For a task or a roadmap step that is still open it is advice. The rule is silent unless both names lead to one variable and one component; see [plans and code](../../source-audit.md#check-a-plan-against-the-code).`,
  example: { bad: project('useMatch.setState({ gameClock: 0 })'), good: project('playback.seek(0)') },
};
