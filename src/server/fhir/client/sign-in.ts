import { randomUUID } from 'node:crypto';
import { importJWK, SignJWT } from 'jose';
import { z } from 'zod';
import { failed, type Connection } from './connection';
import { send, type Patience } from './send';

const READ = ['Patient', 'Immunization', 'MedicationRequest', 'Medication'];
/** Room for the time that a request takes. */
const RENEW_EARLY_SECONDS = 10;

const configurationSchema = z.object({
  token_endpoint: z.string(),
  token_endpoint_auth_signing_alg_values_supported: z.array(z.string()).optional(),
  capabilities: z.array(z.string()).default([]),
});

type Configuration = z.infer<typeof configurationSchema>;

const grantSchema = z.object({ access_token: z.string().min(1), expires_in: z.coerce.number().catch(Infinity) });
const refusalSchema = z.object({ error: z.string().regex(/^\w{1,40}$/) });

/** Gets and keeps the access token: by a client secret (RFC 6749, section 4.4), or as a SMART backend service. */
export class SignIn {
  private grant: { token: string; until: number } | undefined;
  private configuration: Configuration | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly base: URL,
    private readonly patience: Patience,
  ) {}

  async headers(): Promise<Record<string, string>> {
    const { signIn, secret } = this.connection;
    if (signIn === 'none') return {};
    if (signIn === 'bearer') return { authorization: `Bearer ${secret}` };
    if (!this.grant || this.grant.until < Date.now()) this.grant = await this.newGrant();
    return { authorization: `Bearer ${this.grant.token}` };
  }

  /** True if there was a token that can be renewed. */
  forget(): boolean {
    const had = Boolean(this.grant);
    this.grant = undefined;
    return had;
  }

  private async discover(): Promise<Configuration> {
    const { tokenAddress } = this.connection;
    if (tokenAddress) return { token_endpoint: tokenAddress, capabilities: [] };
    const { status, json } = await send(
      new URL('.well-known/smart-configuration', this.base),
      () => Promise.resolve({ headers: { accept: 'application/json' } }),
      this.patience,
    );
    const found = configurationSchema.safeParse(json).data;
    if (status !== 200 || !found || !URL.canParse(found.token_endpoint, this.base.href))
      throw failed('names no token address in .well-known/smart-configuration. Give that address yourself');
    const { protocol, href } = new URL(found.token_endpoint, this.base);
    if (protocol !== 'https:' && protocol !== this.base.protocol)
      throw failed('names a token address that is not HTTPS');
    // The assertion's audience is the address as the server spells it.
    return URL.canParse(found.token_endpoint) ? found : { ...found, token_endpoint: href };
  }

  private async newGrant(): Promise<{ token: string; until: number }> {
    const configuration = (this.configuration ??= await this.discover());
    const byKey = this.connection.signIn === 'key';
    const { json } = await send(
      new URL(configuration.token_endpoint),
      async () => (byKey ? this.withAssertion(configuration) : this.withSecret()),
      this.patience,
    );
    const grant = grantSchema.safeParse(json).data;
    if (grant)
      return { token: grant.access_token, until: Date.now() + (grant.expires_in - RENEW_EARLY_SECONDS) * 1000 };
    const code = refusalSchema.safeParse(json).data?.error;
    const what = `${byKey ? 'the signed key' : 'the client credentials'}${code ? ` (${code})` : ''}`;
    throw failed(`refused ${what}${byKey ? '. Check that the public keys and the scope are registered there' : ''}`);
  }

  private withSecret(): RequestInit {
    const { applicationId, secret, scope } = this.connection;
    const credentials = [applicationId ?? '', secret].map(encodeURIComponent).join(':');
    return tokenRequest(scope ? { scope } : {}, { authorization: `Basic ${btoa(credentials)}` });
  }

  private async withAssertion(configuration: Configuration): Promise<RequestInit> {
    const { applicationId, keys, scope } = this.connection;
    const { capabilities, token_endpoint_auth_signing_alg_values_supported: algorithms } = configuration;
    const key = keys.find(({ alg }) => algorithms?.includes(alg) ?? true);
    if (!key) throw failed('takes neither RS384 nor ES384 signatures');
    const assertion = await new SignJWT()
      .setProtectedHeader({ alg: key.alg, kid: key.kid, typ: 'JWT' })
      .setIssuer(applicationId ?? '')
      .setSubject(applicationId ?? '')
      .setAudience(configuration.token_endpoint)
      .setJti(randomUUID())
      .setIssuedAt()
      // Five minutes is the most allowed, which a clock that runs ahead would pass.
      .setExpirationTime('4 minutes')
      .sign(await importJWK(key.privateKey, key.alg));
    const reading = capabilities.includes('permission-v2') ? 'rs' : 'read';
    return tokenRequest({
      scope: scope ?? READ.map((type) => `system/${type}.${reading}`).join(' '),
      client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
      client_assertion: assertion,
    });
  }
}

function tokenRequest(fields: Record<string, string>, headers: Record<string, string> = {}): RequestInit {
  return {
    method: 'POST',
    headers: { ...headers, accept: 'application/json' },
    body: new URLSearchParams({ grant_type: 'client_credentials', ...fields }),
  };
}
