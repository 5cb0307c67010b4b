const LIFETIME_MS = 60_000;

export function issue(parcel, now) {
  return { parcel, expiresAt: now + LIFETIME_MS };
}

export function isValid(code, now = Date.now()) {
  return now < code.expiresAt;
}
