import { asMode, domainInLabel, modeIn, partyInLabel, roleNamed } from './roles';
import type { Role } from './types';
import { cut, type Words } from '../../../language/words';

/** What the labels, lead-ins or other cells around a sentence have settled. */
export interface Setting {
  readonly role?: Role | undefined;
  readonly party?: Words | undefined;
  readonly domain?: Words | undefined;
  readonly mode?: Words | undefined;
  /** A label that is no role and no mode. It names a party or a piece of state, whichever the sentence lacks. */
  readonly topic?: Words | undefined;
  /** Whether the topic stands nearer than the role. */
  readonly isTopicNearest?: boolean;
}

const MODE_LABEL =
  /\bmodes?\b|^[^(]{0,80}\bphase\b|^(?:in|during|while|when|once|after|before|until|offline|online|today|currently)\b/i;

const TITLE = /^(?:notes?|rules?|roles|state|summary|examples?|details|also|\w?\d+)$/i;

/** Reads labels that are given from the inside out. The nearest has the last word. */
export function settingOf(labels: readonly Words[], outer: Setting = {}): Setting {
  return labels.reduceRight((setting: Setting, label): Setting => {
    const role = /\b(?:not|never)\b/i.test(label.text) ? undefined : roleNamed(label.text);
    if (!role && TITLE.test(label.text)) return { ...setting, isTopicNearest: true };
    if (!role)
      return MODE_LABEL.test(label.text)
        ? { ...setting, mode: asMode(label) }
        : { ...setting, topic: label, isTopicNearest: true };
    const party = partyInLabel(label);
    const prefix = cut(label, /(?<=\bmode),? /i)?.before;
    const mode = (party ? undefined : (modeIn(label) ?? prefix)) ?? setting.mode;
    return {
      ...setting,
      isTopicNearest: false,
      role,
      mode,
      party: party ?? setting.party,
      domain: domainInLabel(label) ?? setting.domain,
    };
  }, outer);
}
