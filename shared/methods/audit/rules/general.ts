import { anyOf, cue } from '../../../document/points';

/** Words with which a report speaks of no place in particular. Without them, it may just be using words of its own. */
export const staysGeneral = cue(
  anyOf(
    String.raw`some(?:times|what|where)?|various|several|certain|a few|a (?:lot|number) of|general(?:ly)?|overall|in places|here and there|things|may be|might be|could be|possibl[ey]|potential(?:ly)?|fragile|complex|fine|nothing|none|no (?:\w+ )?(?:races?|risks?|issues?|problems?)`,
  ),
);
