import type { FastifyRequest } from 'fastify';
import type { Tokens } from '../accounts/tokens';

export const FILE_PATH = '/api/asset/file';

export const originOf = ({ protocol, host }: FastifyRequest): string => `${protocol}://${host}`;

export async function downloadLink(
  tokens: Tokens,
  to: { sessionId: string; origin: string },
  id: string,
): Promise<string> {
  return `${to.origin}${FILE_PATH}?ticket=${await tokens.issueFileTicket('download', to.sessionId, id)}`;
}
