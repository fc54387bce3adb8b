/** A cookie remembers that this browser signs in through the provider, and the hint that it passes there. */
const COOKIE = 'wardlight_idp';
const YEAR_SECONDS = 365 * 86_400;

function write(value: string, seconds: number): void {
  const secure = location.protocol === 'https:' ? '; Secure' : '';
  document.cookie = `${COOKIE}=${value}; Path=/; Max-Age=${seconds}; SameSite=Lax${secure}`;
}

/** From a link's `idp_hint`, or else the cookie. Empty means the provider with no hint, and undefined no provider. */
export function providerHint(): string | undefined {
  const linked = new URLSearchParams(location.search).get('idp_hint');
  const remembered = document.cookie.split('; ').find((pair) => pair.startsWith(`${COOKIE}=`));
  const hint = linked ?? remembered?.slice(COOKIE.length + 1);
  return hint !== undefined && /^[\w.-]{0,200}$/.test(hint) ? hint : undefined;
}

export const rememberProvider = (hint: string): void => write(hint, YEAR_SECONDS);
export const forgetProvider = (): void => write('', 0);
