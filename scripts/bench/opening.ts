import { launch, until, type VSCode } from '../../test/support/vscode';
import { percentile } from './measure';

const EDITORS = { ours: 'planwarden.planEditor', preview: 'vscode.markdown.preview.editor' };
const ROUNDS = 7;

/** Runs in every frame. Both pages colour code with highlight.js, so one mark says that either is complete. */
const STOPWATCH = `
  addEventListener('pointerdown', () => (window.pressedAt = Date.now()), true);
  const poll = window !== top && setInterval(() => {
    if (frameElement?.id !== 'active-frame' || !document.querySelector('.hljs-keyword')) return;
    clearInterval(poll);
    requestAnimationFrame(() => setTimeout(() => (window.paintedAt = Date.now())));
  }, 10);`;

/** The median time from choosing a file until it is painted with its code coloured, in turns in one real window. */
export async function openingTimes(
  project: Record<string, string>,
  plan: string,
): Promise<{ ours: number; preview: number }> {
  const names = Object.keys(EDITORS) as (keyof typeof EDITORS)[];
  // The first round starts both extensions, and is not counted. Each has other words, so that no cache helps.
  const turns = Array.from({ length: ROUNDS + 1 }, (_, round) =>
    names.map((name) => ({ name, round, file: `plan-${round}.${name}.md` })),
  ).flat();
  const texts = turns.map(({ file }, turn) => [file, plan.replace(/[a-z]\d+/g, `$&x${turn}`)]);
  const associations = Object.fromEntries(names.map((name) => [`*.${name}.md`, EDITORS[name]]));
  const code = await launch({
    files: { ...project, ...Object.fromEntries(texts) },
    settings: { 'workbench.editorAssociations': associations },
  });
  const times = { ours: [] as number[], preview: [] as number[] };
  try {
    await code.page.addInitScript(STOPWATCH);
    await code.page.evaluate(STOPWATCH);
    for (const { name, round, file } of turns) {
      const time = await timeToOpen(code, file);
      if (round > 0) times[name].push(time);
    }
  } finally {
    await code.close();
  }
  return { ours: percentile(times.ours, 0.5), preview: percentile(times.preview, 0.5) };
}

async function timeToOpen(code: VSCode, file: string): Promise<number> {
  await code.openFile(file);
  const frame = await code.webview('.hljs-keyword');
  const painted = await until(() => frame.evaluate<number | undefined>('window.paintedAt'), `${file} to be painted`);
  const pressed = await code.page.evaluate<number>('window.pressedAt');
  await code.palette('View: Close All Editors');
  await until(() => frame.isDetached(), `${file} to close`);
  return painted - pressed;
}
