const SCHEME = /^[a-z][a-z\d+.-]{0,30}:\/\//i;
const HOST = String.raw`(?:[\w.-]+|\[[\da-f:.]+\])`;
const PATH = String.raw`[\p{L}\p{N}_.~%+/@-]*`;
const URL_PLACE = new RegExp(String.raw`^${HOST}(?::\d+)?(?:/${PATH})?$`, 'iu');
const SCP_PLACE = new RegExp(String.raw`^${HOST}(?:[:/]${PATH})?$`, 'iu');
const LOCAL = /^(?:file:\/\/|[./\\~]|[a-z]:[\\/])[^@?#=]*$/i;
const KNOWN_TOKEN = /\b(?:gh[pousr]_|github_pat_|glpat-)[\w-]{8,}/g;
const HIDDEN = '(address not shown)';

/** Drops user, password, query and fragment. An address that is not plainly a host and path is not shown at all. */
export function withoutCredentials(remote: string): string {
  const address = remote.trim().replace(KNOWN_TOKEN, 'TOKEN');
  // A helper, as in `ext::ssh -i key host`, takes anything at all.
  const helper = /^([\w+.-]{1,30})::/.exec(address)?.[1];
  if (helper) return `${helper}::${HIDDEN}`;
  if (LOCAL.test(address)) return address;
  const scheme = SCHEME.exec(address)?.[0] ?? '';
  const rest = address.slice(scheme.length, 2000);
  const [authority = ''] = rest.split(/[/?#]/, 1);
  const host = authority.slice(authority.lastIndexOf('@') + 1);
  const tail = rest.slice(authority.length);
  // A password with `/`, `?` or `#` in it puts the real host after a later `@`. Only `/@scope` is known to be none.
  const mayHoldPassword = (host.includes(':') ? /@/ : /(?<!\/)@/).test(tail);
  const [place = ''] = (host + tail).split(/[?#;&]/, 1);
  return !mayHoldPassword && (scheme ? URL_PLACE : SCP_PLACE).test(place) ? scheme + place : HIDDEN;
}
