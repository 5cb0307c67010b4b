export { correctionOf } from './correction';
export { recheckFacts, sourceOf, storedPinsOf, type Rechecked, type Verdict } from './recheck';
export { lineNumbers, placeName, sharedPlaces } from './shared-places';
