import { parseUrl } from '../text/parse-url';
import { requiredText } from './fields';

function isSafeAddress(text: string): boolean {
  const url = parseUrl(text);
  if (!url) return false;
  const { protocol, hostname, username, search, hash } = url;
  const loopback = ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
  return (protocol === 'https:' || (protocol === 'http:' && loopback)) && !username && !search && !hash;
}

/** Passwords, codes or secrets cross it, so plain HTTP is allowed only within one machine. */
export const safeAddress = requiredText(2000).refine(
  (text) => text === '' || isSafeAddress(text),
  'Use an address that begins with https://, with no ? or #',
);
