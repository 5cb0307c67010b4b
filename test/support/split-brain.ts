/** A small program in which a snapshot and an engine both write `isPlaying`. The finding is on line 4 of the bridge. */
export const splitBrain = (folder: string): Record<string, string> => ({
  [`${folder}/store.js`]: `import { create } from 'zustand';
export const usePlayer = create(() => ({ isPlaying: false, title: '' }));
`,
  [`${folder}/engine.js`]: `import { usePlayer } from './store.js';
export class AudioEngine {
  constructor(audio) {
    audio.onplay = () => usePlayer.setState({ isPlaying: true });
  }
}
`,
  [`${folder}/controller.js`]: `import { usePlayer } from './store.js';
export class PlaybackController {
  pause() {
    usePlayer.setState({ isPlaying: false });
  }
}
`,
  [`${folder}/bridge.js`]: `import { usePlayer } from './store.js';
window.addEventListener('message', ({ data }) => {
  if (data.type !== 'sync') return;
  usePlayer.setState(data.state);
});
`,
});

export const SOLE_OWNER_PLAN =
  '# Plan: playback\n\nThe playback controller alone owns the playing flag.\nOnly the host writes the queue.\n\n- [ ] Add a pause button\n';
