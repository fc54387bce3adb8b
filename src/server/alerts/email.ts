import type { NodemailerError } from 'nodemailer';
import type { MailServerFields } from '../../domain/alerts/alert-setup';
import { readJsonMeta } from '../database/meta';
import type { Sql } from '../database/tables';
import { asEmail, type Message } from './message';
import { NotSent } from './not-sent';

/** It is kept outside the records, so its password reaches neither the change feed nor an export. */
export interface MailServer extends MailServerFields {
  password: string;
  /** When email was turned on. */
  since: string;
}

const PATIENCE_MS = 10_000;

export const readMailServer = (sql: Sql): Promise<MailServer | undefined> => readJsonMeta(sql, 'mail-server');

/** The server's own words are given only about a message, because an answer to signing in can quote the password. */
function explain({ code, originalCode, command, response = '', responseCode }: NodemailerError): NotSent {
  const cause = String(originalCode ?? responseCode ?? code);
  if (code === 'EENVELOPE' || code === 'EMESSAGE')
    return new NotSent(
      `The mail server refused the ${command === 'RCPT TO' ? 'recipient' : 'sender or the message'}: ${response.slice(0, 200)}`,
    );
  const ofServer = (words: string): NotSent => new NotSent(`The mail server ${words}`, 'everyone');
  if (code === 'EAUTH') return ofServer(`refused the username or password (${cause}).`);
  if (/CERT|SIGNATURE|ISSUER/.test(cause)) return ofServer(`has a certificate that cannot be trusted (${cause}).`);
  if (code === 'ETLS' || cause.includes('SSL'))
    return ofServer(`did not start an encrypted connection (${cause}). Check the port and the security.`);
  return ofServer(`could not be reached (${cause}). Check the host, the port and the security.`);
}

/** Throws `NotSent`. */
export async function sendEmail(server: MailServer, recipient: string, message: Message): Promise<void> {
  const { host, port, security, username, password, sender, appAddress } = server;
  // Loaded late, because it would cost each of the server's processes about 15 MB.
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    host,
    port,
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
    auth: username ? { user: username, pass: password } : undefined,
    dnsTimeout: PATIENCE_MS,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: 2 * PATIENCE_MS,
  });
  await transport
    .sendMail({
      from: { name: 'Wardlight', address: sender },
      to: { name: '', address: recipient },
      // It keeps out-of-office replies away.
      headers: { 'Auto-Submitted': 'auto-generated' },
      ...asEmail(message, appAddress),
    })
    .catch((error: NodemailerError) => Promise.reject(explain(error)));
}
