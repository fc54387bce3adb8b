import { base64url, decodeJwt } from 'jose';
import {
  allowInsecureRequests,
  ClientSecretPost,
  Configuration,
  customFetch,
  discovery,
  type ClientAuth,
  type CustomFetch,
} from 'openid-client';
import type { ProviderFields } from '../../domain/accounts/single-sign-on';
import { Problem } from '../../domain/core/problem';
import { readJsonMeta } from '../database/meta';
import type { Sql } from '../database/tables';
import { dialectOf, type Dialect } from './dialects';

/** Shorter than a device waits for this server, so that the device hears who is slow. */
const TIMEOUT_SECONDS = 8;

/** It is kept outside the records, so its secrets reach neither the change feed nor the audit trail. */
export interface Provider extends ProviderFields {
  clientSecret: string;
  /** Seals the sign-ins that are under way; hexadecimal. */
  attemptKey: string;
}

export const readProvider = (sql: Sql): Promise<Provider | undefined> => readJsonMeta(sql, 'single-sign-on');

export interface Connection {
  configuration: Configuration;
  dialect: Dialect;
}

/**
 * The library takes one spelling of the issuer. It trusts an ID token from the token endpoint for the TLS that it came
 * by, as the standard allows, so respelling one breaks no check.
 */
const respelling =
  (alias: string, issuer: string): CustomFetch =>
  async (url, options) => {
    const response = await fetch(url, options as RequestInit);
    if (options.method !== 'POST' || !response.ok) return response;
    const tokens = (await response.json()) as { id_token: string };
    const claims = decodeJwt(tokens.id_token);
    if (claims.iss !== alias) return Response.json(tokens);
    const payload = base64url.encode(JSON.stringify({ ...claims, iss: issuer }));
    return Response.json({ ...tokens, id_token: tokens.id_token.split('.').with(1, payload).join('.') });
  };

/**
 * The library's own also escapes `-` and `_`, which Okta's secrets have and many providers do not unescape. Left as
 * they are, they mean the same to every provider.
 */
const secretInHeader =
  (secret: string): ClientAuth =>
  (_server, { client_id }, _body, headers) =>
    headers.set('authorization', `Basic ${btoa([client_id, secret].map(encodeURIComponent).join(':'))}`);

/** Reads the provider's own description of itself. Sign-ins are rare enough to ask each time. */
export async function connectTo({ issuer, clientId, clientSecret }: Provider): Promise<Connection> {
  // Validation lets plain HTTP through only for loopback.
  const execute = new URL(issuer).protocol === 'http:' ? [allowInsecureRequests] : [];
  const discovered = await discovery(new URL(issuer), clientId, undefined, undefined, {
    execute,
    timeout: TIMEOUT_SECONDS,
  }).catch(() => {
    throw new Problem('provider-unreachable');
  });
  const server = discovered.serverMetadata();
  const dialect = dialectOf(server);
  const inBody =
    dialect.secretInBody || server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') === false;
  const authentication = (inBody ? ClientSecretPost : secretInHeader)(clientSecret);

  const configuration = new Configuration(server, clientId, undefined, authentication);
  configuration.timeout = TIMEOUT_SECONDS;
  for (const extension of execute) extension(configuration);
  if (dialect.issuerAlias) configuration[customFetch] = respelling(dialect.issuerAlias, server.issuer);
  return { configuration, dialect };
}
