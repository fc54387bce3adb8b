import { expect, test } from 'vitest';
import { openWard } from './ward';

test('allows scripts only from itself, and no framing, sniffing, referrer or caching of API answers', async () => {
  const { headers } = await (await openWard()).nurse.get('/api/clients');
  expect(headers['content-security-policy'].split(';')).toEqual(
    expect.arrayContaining([
      "default-src 'self'",
      "script-src 'self'",
      "object-src 'none'",
      "frame-ancestors 'none'",
      "base-uri 'none'",
    ]),
  );
  expect(headers).toMatchObject({
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    'cache-control': 'no-store',
    'x-ratelimit-limit': '60000',
  });
});
