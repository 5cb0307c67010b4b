import { perInline } from '../../../document/inline';
import type { Inline, Passage, Piece } from '../../../document/model';
import { cue } from '../../../document/points';
import { pastFormIn, uncommonTerms } from '../../../language/statements';
import { VERB_FORMS } from '../../../language/verbs';
import { anyOf } from '../../../language/words';
import { commandsIn, filesIn } from './artefacts';

const pointer = cue(
  /https?:\/\/\S+|(?<!\w)#\d{2,}\b|\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,40}\b|\b(?!UTF|SHA|ISO|AES|RSA|TLS)[A-Z]{2,8}-\d{2,}\b|\[\^\w+\]|(?<=^| )\[\d{1,2}\]|\b(?:[Ll]ines?|PR|RFC|commit|section) ?\d+/,
  'text',
);

/** The files, commands, links and numbers by which a reader can look for themselves. */
export const evidenceIn: (inline: Inline) => readonly Piece[] = perInline((inline) =>
  [...filesIn(inline), ...commandsIn(inline), ...inline.links, pointer(inline)].filter((piece) => piece !== undefined),
);

/** A tag such as "F12", or a topic of a word or two such as "Gateway:", is not yet the claim. */
const OPENING = /^(?:[A-Z]{0,4}-?\d[\d.]{0,5}[:)]? (?:[—–-] )?|\S+(?: \S+)?(?::| [—–]) |.{0,4})/;
const END_OF_CLAIM = /[.;:] | [—–-]{1,2} | \(|, (?=as |per |from |going |and )| [=-]> | [→⇒←·@] /;
const DRAWS_CONCLUSION = /^\W*(?:so|which|because|hence|therefore|thus)\b|\btherefore\b/i;
const SOURCE = anyOf(
  'logs?|dashboards?|quer(?:y|ies)|output|captures?|traces?|dump|scan|search|export|data ?sheet|manual|docs|documentation|specification|changelog|replica|staging|sandbox|bench|console|grep',
);
const NO_LOOK = /^(?:need|assum|believ|decid|agree|want|expect|hope|plann|suppos|guess|trust|ask|us|kn[eo]w|saw no)/;

/** The words that follow a fact's claim, unless they draw a conclusion from it. */
const afterClaim = perInline(({ prose }): Piece | undefined => {
  const opening = OPENING.exec(prose)?.[0].length ?? 0;
  const from = opening + (END_OF_CLAIM.exec(prose.slice(opening))?.index ?? prose.length);
  const text = prose.slice(from, from + 1000);
  return text === '' || DRAWS_CONCLUSION.test(text) ? undefined : { text, from, to: from + text.length };
});

/** Tells of a deed, done in person ("I timed one") or with no subject ("Opened a spare unit"). */
export function tellsOfLook(text: string): boolean {
  return [
    ...text.matchAll(/(?:^|[.;:(—–] ?|\b(?:I|[Ww]e|was|were) (?:have |also |then )?)(?=([A-Za-z-]+) (\S+))/g),
  ].some(({ 1: word = '', 2: next }) => {
    const verb = word.toLowerCase();
    const isPast = verb === 'read' || verb === 'see' || pastFormIn(verb) !== undefined;
    return (
      isPast &&
      !NO_LOOK.test(`${verb} ${next}`) &&
      VERB_FORMS.get(verb)?.verb !== 'suppose' &&
      !/^(?:was|were|told|went|chose|picked)$/.test(verb)
    );
  });
}

/** What a fact says beyond its claim, which is its first passage's opening. */
export function supportIn([claim, ...others]: readonly Passage[]): { isRead: boolean; isThere: boolean } {
  const [own = '', first] = [claim?.inline.prose, claim && afterClaim(claim.inline)];
  const rest = [first?.text ?? '', ...others.map(({ inline }) => inline.prose.slice(0, 1000))];
  const inPerson = /\b(?:I|[Ww]e) .{1,60}|\b(?:on|in|from|against) (?:staging|prod\w*)\b/.exec(own)?.[0] ?? '';
  return {
    isRead:
      tellsOfLook(inPerson) ||
      rest.some((text) => tellsOfLook(text) || SOURCE.test(text) || /\d (?:out )?of \d/.test(text)),
    isThere:
      inPerson !== '' ||
      /:.*(?:\uFFFC|ed \d)|\bme\b/.test(own) ||
      rest.some((text) => text.includes('\uFFFC') || uncommonTerms(text).length > 1),
  };
}
