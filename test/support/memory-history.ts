import type { History, Past } from '../../shared/core/history';

type Files = Readonly<Record<string, string>>;

/** A live plan that was committed by itself while the files were `then`. A renamed file keeps its text. */
export function memoryHistory(then: Files, now: Files): History {
  const past: Past = {
    isExact: true,
    changeOf(path) {
      if (then[path] === now[path]) return undefined;
      if (path in now) return { change: path in then ? 'edited' : 'added' };
      const to = Object.keys(now).find((other) => !(other in then) && now[other] === then[path]);
      return to ? { change: 'renamed', to } : { change: 'deleted' };
    },
    changeWithPlan: () => undefined,
    read: (path) => then[path],
    filesEndingWith: (tail) => Object.keys(then).filter((path) => `/${path}`.endsWith(`/${tail}`)),
  };
  return { isLive: true, added: 'c0ffee', since: () => past };
}
