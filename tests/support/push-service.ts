import { createDecipheriv, createECDH, hkdfSync, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { connect } from 'node:tls';
import { importJWK, jwtVerify } from 'jose';
import { onTestFinished } from 'vitest';
import { pushAgent } from '../../src/server/alerts/push';
import { loopbackCertificate } from './certificate';

const HOST = 'fcm.googleapis.com';

/** As a browser does, by RFC 8291 and RFC 8188. It shares no code with the library that encrypts. */
function decrypt(body, { curve, auth }) {
  const [salt, senderKey] = [body.subarray(0, 16), body.subarray(21, 21 + body[20])];
  const record = body.subarray(21 + body[20]);
  const derive = (secret, withSalt, info, length) => Buffer.from(hkdfSync('sha256', secret, withSalt, info, length));
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), curve.getPublicKey(), senderKey]);
  const secret = derive(curve.computeSecret(senderKey), auth, info, 32);
  const decipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** By RFC 8292: the token must be for this service, and signed with the key that the browser subscribed with. */
async function claimsIn(authorization, pushKey) {
  const [, token, key] = /^vapid t=(\S+), k=(\S+)$/.exec(authorization);
  if (key !== pushKey) throw new Error('Another key');
  const [x, y] = [1, 33].map((at) => Buffer.from(key, 'base64url').toString('base64url', at, at + 32));
  const verifier = await importJWK({ kty: 'EC', crv: 'P-256', x, y }, 'ES256');
  return (await jwtVerify(token, verifier, { audience: `https://${HOST}`, requiredClaims: ['exp', 'sub'] })).payload;
}

let ownPort;
// It is never undone, so that no push of any test can leave this machine.
pushAgent.createConnection = ({ host }) => {
  if (!ownPort) throw new Error('No push service is running');
  return connect({ host: '127.0.0.1', port: ownPort, servername: host, ca: loopbackCertificate().cert });
};

/** A push service on loopback, which every push reaches whatever its address. Set `answer` to have it refuse. */
export async function startPushService() {
  const browsers = new Map();
  const service = {
    requests: 0,
    answer: undefined,
    /** `shown()` gives the notifications since it was last called. */
    newBrowser(pushKey) {
      const [curve, auth, path] = [createECDH('prime256v1'), randomBytes(16), `/fcm/send/${randomUUID()}`];
      const keys = { p256dh: curve.generateKeys('base64url'), auth: auth.toString('base64url') };
      const browser = {
        curve,
        auth,
        pushKey,
        pushes: [],
        subscription: { endpoint: `https://${HOST}${path}`, keys, appAddress: 'https://wardlight.example' },
        shown: () => browser.pushes.splice(0).map(({ payload }) => `${payload.title}. ${payload.body}`),
      };
      browsers.set(path, browser);
      return browser;
    },
  };
  async function statusFor(request) {
    const [body, browser] = [await buffer(request), browsers.get(request.url)];
    if (service.answer) return service.answer;
    if (body.length > 4096) return [413];
    const claims = await claimsIn(request.headers.authorization, browser.pushKey);
    browser.pushes.push({ payload: decrypt(body, browser), headers: request.headers, claims });
    return [201];
  }
  const server = createServer(loopbackCertificate(), (request, response) => {
    service.requests++;
    void statusFor(request)
      .catch(() => [403])
      .then((answer) => response.writeHead(...answer).end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  ownPort = server.address().port;
  onTestFinished(() => {
    ownPort = undefined;
    server.close();
  });
  return service;
}
