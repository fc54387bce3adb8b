import { allowInsecureRequests, ClientSecretBasic, ClientSecretPost, Configuration, discovery } from 'openid-client';
import type { ProviderFields } from '../../domain/accounts/single-sign-on';
import { Problem } from '../../domain/core/problem';
import { readMeta } from '../database/meta';
import type { Sql } from '../database/tables';

/** Shorter than a device waits for this server, so that the device hears who is slow. */
const TIMEOUT_SECONDS = 8;

/** It is kept outside the records, so its secrets reach neither the change feed nor the audit trail. */
export interface Provider extends ProviderFields {
  clientSecret: string;
  /** Seals the sign-ins that are under way; hexadecimal. */
  attemptKey: string;
}

export async function readProvider(sql: Sql): Promise<Provider | undefined> {
  const stored = await readMeta(sql, 'single-sign-on');
  return stored === undefined ? undefined : (JSON.parse(stored) as Provider);
}

/** Reads the provider's own description of itself. Sign-ins are rare enough to ask each time. */
export async function connectTo({ issuer, clientId, clientSecret }: Provider): Promise<Configuration> {
  // Validation lets plain HTTP through only for loopback.
  const execute = new URL(issuer).protocol === 'http:' ? [allowInsecureRequests] : [];
  const discovered = await discovery(new URL(issuer), clientId, undefined, ClientSecretBasic(clientSecret), {
    execute,
    timeout: TIMEOUT_SECONDS,
  }).catch(() => {
    throw new Problem('provider-unreachable');
  });
  const methods = discovered.serverMetadata().token_endpoint_auth_methods_supported;
  if (methods?.includes('client_secret_basic') ?? true) return discovered;

  const byPost = new Configuration(discovered.serverMetadata(), clientId, undefined, ClientSecretPost(clientSecret));
  byPost.timeout = TIMEOUT_SECONDS;
  for (const extension of execute) extension(byPost);
  return byPost;
}
