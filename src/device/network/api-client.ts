import { Problem, type ProblemCode } from '../../domain/core/problem';
import type { WireRequest } from '../../domain/core/route';
import { HEADERS } from '../../domain/sync/headers';
import { unseal } from '../../domain/sync/seal';
import type { OpenAccount } from '../storage/account-database';
import { fieldOf, problemIn, type Answer, type Transport } from './transport';

/** Nothing answered, or something that is not the server did. */
export class Unreachable extends Error {
  constructor() {
    super('The server cannot be reached.');
  }
}

export function resultOf(answer: Answer | undefined): unknown {
  if (answer?.status === 200 && answer.json !== undefined) return answer.json;
  const problem = problemIn(answer);
  if (!problem) throw new Unreachable();
  const { type: _type, status: _status, title: _title, code, ...details } = problem;
  throw new Problem(code as ProblemCode, details);
}

/** Calls the server as the signed-in user. The access token lives only in memory, and is renewed on a 401. */
export class ApiClient {
  private accessToken: string | undefined;

  constructor(
    private readonly account: OpenAccount,
    private readonly transport: Transport,
  ) {}

  async post(path: string, body: object): Promise<unknown> {
    return resultOf(await this.send({ method: 'POST', path, body }));
  }

  async requireServer(): Promise<void> {
    const answer = await this.transport({ method: 'GET', path: '/api/health' });
    if (fieldOf(answer, 'service') !== 'wardlight' && !problemIn(answer)) throw new Unreachable();
  }

  async send(request: WireRequest): Promise<Answer | undefined> {
    const withToken = (): Promise<Answer | undefined> =>
      this.transport(request, { authorization: `Bearer ${this.accessToken}`, [HEADERS.plainNames]: 'true' });
    if (this.accessToken) {
      const answer = await withToken();
      if (answer?.status !== 401) return answer;
    }
    await this.refresh();
    return withToken();
  }

  private async refresh(): Promise<void> {
    const sealed = await this.account.database.read((tables) => tables.get('refreshToken'));
    // With no token the server is still asked: only its refusal, not being offline, means "sign in again".
    const refreshToken = sealed ? unseal(this.account.dataKey, sealed) : 'none';
    const answer = await this.transport({ method: 'POST', path: '/api/auth/refresh', body: { refreshToken } });
    resultOf(answer);
    const token = fieldOf(answer, 'accessToken');
    if (typeof token !== 'string') throw new Unreachable();
    this.accessToken = token;
  }
}
