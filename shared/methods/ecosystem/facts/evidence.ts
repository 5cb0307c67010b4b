import { perInline } from '../../../document/inline';
import type { Inline, Passage, Piece } from '../../../document/model';
import { cue } from '../../../document/points';
import { pastFormIn, uncommonTerms } from '../../../language/statements';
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
const NO_LOOK =
  /^(?:need|assum|believ|decid|agree|want|expect|hope|plann|suppos|guess|trust|ask|us|kn[eo]w|saw no|thought|seem|appear|said|claim|(?:was|were|told|went|chose|picked) )/;

/** The words that follow a fact's claim, unless they draw a conclusion from it. */
function afterClaim(prose: string): string {
  const claim = prose.replace(OPENING, '');
  const text = claim.slice(END_OF_CLAIM.exec(claim)?.index ?? claim.length);
  return DRAWS_CONCLUSION.test(text) ? '' : text;
}

const DEED = /(?:^|[.;:(—–] ?|\b(?:I|[Ww]e|was|were) (?:have |also |then )?)(?=([A-Za-z-]+) (\S+))/g;

/** Tells of a deed, done in person ("I timed one") or with no subject ("Opened a spare unit"). */
export const tellsOfLook = (text: string): boolean =>
  [...text.matchAll(DEED)].some(({ 1: word = '', 2: next }) => {
    const verb = word.toLowerCase();
    return (verb === 'read' || verb === 'see' || pastFormIn(verb)) && !NO_LOOK.test(`${verb} ${next}`);
  });

/** What a fact says beyond its claim, which is its first passage's opening. */
export function supportIn(passages: readonly Passage[]): { isRead: boolean; isThere: boolean } {
  const [own = '', ...others] = passages.map(({ inline }) => inline.prose.slice(0, 1000));
  const rest = [afterClaim(own), ...others];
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
