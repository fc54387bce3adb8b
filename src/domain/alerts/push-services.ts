import { parseUrl } from '../text/parse-url';

const HOSTS = [
  // Chrome, and other browsers that are built on Chromium
  /^fcm\.googleapis\.com$/,
  /^jmt17\.google\.com$/,
  // Firefox
  /^updates\.push\.services\.mozilla\.com$/,
  // Safari
  /^web\.push\.apple\.com$/,
  // Edge on Windows, which has a host for each region
  /^[a-z\d-]+\.notify\.windows\.com$/,
];

/** A user supplies this address and the server posts to it, so nothing but a browser's own service may pass. */
export function isPushService(endpoint: string): boolean {
  const url = parseUrl(endpoint);
  if (!url) return false;
  const { protocol, port, username, password, hostname } = url;
  return protocol === 'https:' && !port && !username && !password && HOSTS.some((host) => host.test(hostname));
}
