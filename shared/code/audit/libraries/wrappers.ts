import { functionsAmong, type Library, type Value } from '../program/values';
import { argumentsOf, calleeName, type Call } from '../syntax/nodes';

const DELAYS = /^(use)?_?(debounce|throttle)d?(callback|fn|function)?$/i;
const KEEPS =
  /^(useCallback|useEffectEvent|useEventCallback|useMemoizedFn|useShallow|memo|forwardRef|observer|once|createAsyncThunk)$/;

/** Whether a call returns its function argument in a form that runs later. */
export const isDelayingWrapper = (call: Call): boolean => DELAYS.test(calleeName(call));

/** Whether a call hands its function argument back instead of running it. */
export const isWrapper = (call: Call): boolean => KEEPS.test(calleeName(call)) || isDelayingWrapper(call);

/** Calls whose result stands for one of their arguments. */
export const wrappers: Library = {
  call(_callee, call, resolver): readonly Value[] | undefined {
    if (isWrapper(call)) {
      const wrapped = argumentsOf(call).flatMap((argument) => resolver.valuesOf(argument));
      return wrapped.some(({ kind }) => kind !== 'constant')
        ? wrapped.filter(({ kind }) => kind !== 'constant')
        : undefined;
    }
    const [first] = argumentsOf(call);
    if (!first) return undefined;
    if (calleeName(call) === 'freeze') return resolver.valuesOf(first);
    if (calleeName(call) !== 'useMemo') return undefined;
    return functionsAmong(resolver.valuesOf(first)).flatMap((fn) => resolver.returnsOf(fn));
  },
};
