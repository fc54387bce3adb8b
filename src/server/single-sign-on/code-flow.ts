import { EncryptJWT, jwtDecrypt } from 'jose';
import * as openid from 'openid-client';
import { returnAddresses } from '../../domain/accounts/single-sign-on';
import { Problem } from '../../domain/core/problem';
import { connectTo, type Provider } from './provider';

const ATTEMPT_SECONDS = 15 * 60;

/** Sealed, and kept by the tab that began it. So only that tab can finish it, and the server stores nothing. */
interface Attempt {
  state: string;
  nonce: string;
  verifier: string;
  iat: number;
}

export interface Identity {
  issuer: string;
  subject: string;
  verifiedEmail: string | undefined;
}

const secondsAt = (instant: string): number => Math.floor(Date.parse(instant) / 1000);

export async function beginCodeFlow(
  provider: Provider,
  hint: string | undefined,
  now: string,
): Promise<{ url: string; attempt: string }> {
  const [state, nonce, verifier] = [openid.randomState(), openid.randomNonce(), openid.randomPKCECodeVerifier()];
  const url = openid.buildAuthorizationUrl(await connectTo(provider), {
    redirect_uri: returnAddresses(provider.appAddress, null).signIn,
    scope: 'openid email',
    state,
    nonce,
    code_challenge: await openid.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    // On a shared tablet, the provider's own session may be the last person's.
    ...(provider.alwaysAsk && { prompt: 'login', max_age: '0' }),
    ...(hint && { [provider.hintParameter]: hint }),
  });
  const attempt = await new EncryptJWT({ state, nonce, verifier })
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .setIssuedAt(secondsAt(now))
    .setExpirationTime(secondsAt(now) + ATTEMPT_SECONDS)
    .encrypt(Buffer.from(provider.attemptKey, 'hex'));
  return { url: url.href, attempt };
}

function verifiedEmailIn({ email, email_verified }: Record<string, unknown>): string | undefined {
  // Some providers write the flag as text.
  const verified = email_verified === true || email_verified === 'true';
  return verified && typeof email === 'string' ? email.toLowerCase() : undefined;
}

/** The provider's error code tells an administrator what to correct. It holds nothing personal. */
function refusal(error: unknown): Problem {
  const wrongSecret = error instanceof openid.WWWAuthenticateChallengeError && 'invalid_client';
  const answered = error instanceof openid.ResponseBodyError || error instanceof openid.AuthorizationResponseError;
  const code = answered ? /^\w{1,40}$/.exec(error.error)?.[0] : wrongSecret;
  return new Problem('single-sign-on-failed', code ? { detail: `The provider refused this sign-in (${code}).` } : {});
}

/** `query` is what the provider added to the return address. */
export async function finishCodeFlow(
  provider: Provider,
  { attempt, query }: { attempt: string; query: string },
  now: string,
): Promise<Identity> {
  const connection = await connectTo(provider);
  try {
    const key = Buffer.from(provider.attemptKey, 'hex');
    const { payload } = await jwtDecrypt<Attempt>(attempt, key, { currentDate: new Date(now) });
    const returned = new URL(returnAddresses(provider.appAddress, null).signIn);
    returned.search = query;
    const tokens = await openid.authorizationCodeGrant(connection, returned, {
      expectedState: payload.state,
      expectedNonce: payload.nonce,
      pkceCodeVerifier: payload.verifier,
      idTokenExpected: true,
      // Anyone can take `prompt` out of an address, so the token must show a sign-in since this attempt began.
      ...(provider.alwaysAsk && { maxAge: Math.max(0, secondsAt(now) - payload.iat) }),
    });
    const claims = tokens.claims();
    if (!claims) throw new Error('The provider sent no ID token');
    const askForEmail = claims.email_verified === undefined && connection.serverMetadata().userinfo_endpoint;
    const profile = askForEmail ? await openid.fetchUserInfo(connection, tokens.access_token, claims.sub) : claims;
    return { issuer: claims.iss, subject: claims.sub, verifiedEmail: verifiedEmailIn(profile) };
  } catch (error) {
    throw refusal(error);
  }
}

/** Null if the provider has no way to log out. It names the client instead of the ID token, which stays out of URLs. */
export async function providerLogoutUrl(provider: Provider, logoutRedirect: string | null): Promise<string | null> {
  const connection = await connectTo(provider);
  if (!connection.serverMetadata().end_session_endpoint) return null;
  const { logOut } = returnAddresses(provider.appAddress, logoutRedirect);
  return openid.buildEndSessionUrl(connection, { post_logout_redirect_uri: logOut }).href;
}
