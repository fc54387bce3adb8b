import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';
import { loopbackCertificate } from './certificate';

export const MAIL_PASSWORD = 'a mail password';

const refusal = (responseCode, message) => Object.assign(new Error(message), { responseCode });

function bodyOf(head, body) {
  if (/^Content-Transfer-Encoding: base64/im.test(head)) return Buffer.from(body, 'base64').toString();
  if (!/^Content-Transfer-Encoding: quoted-printable/im.test(head)) return body;
  return decodeURIComponent(body.replaceAll('=\n', '').replaceAll('%', '%25').replaceAll('=', '%'));
}

/** A real SMTP server on loopback. `fields` are the settings that reach it, and `received()` empties its mailbox. */
export async function startMailServer(options = {}) {
  const mailbox = [];
  const mail = { passwords: [], unknown: [], received: () => mailbox.splice(0) };
  const server = new SMTPServer({
    ...loopbackCertificate(),
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ username, password }, _, done) {
      mail.passwords.push(password);
      done(password === MAIL_PASSWORD ? null : refusal(535, `Wrong: ${password}`), { user: username });
    },
    onRcptTo: ({ address }, _, done) => done(mail.unknown.includes(address) ? refusal(550, 'No such user') : undefined),
    onData(stream, { envelope, secure }, done) {
      void text(stream).then((message) => {
        const [head, ...body] = message.replaceAll('\r\n', '\n').split('\n\n');
        const to = envelope.rcptTo.map(({ address }) => address).join();
        const subject = /^Subject: (.*)/m.exec(head)[1];
        mailbox.push({ to, subject, head, body: bodyOf(head, body.join('\n\n')), secure });
        done();
      });
    },
    ...options,
  });
  // A client that distrusts the certificate hangs up, which the server reports.
  server.on('error', () => undefined);
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => new Promise((closed) => server.close(closed)));
  const fields = {
    host: '127.0.0.1',
    port: server.server.address().port,
    security: 'none',
    username: 'wardlight',
    password: MAIL_PASSWORD,
    sender: 'alerts@homes.example',
    appAddress: 'https://wardlight.example',
  };
  return Object.assign(mail, { fields });
}
