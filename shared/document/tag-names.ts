/** The tags of step plans, as alternatives for a regular expression. */
export const TAG_NAMES = 'mission|block|intro|actions|red|success|files';

/** Captures the slash, the name and the attributes. */
export const TAG_PATTERN = String.raw`<(/?)(${TAG_NAMES})([ \t][^<>\r\n]{0,500})?>`;
