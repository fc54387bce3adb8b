declare module 'web-push' {
  interface VapidKeys {
    publicKey: string;
    privateKey: string;
  }

  export class WebPushError extends Error {
    statusCode: number;
    headers: import('node:http').IncomingHttpHeaders;
  }

  export function generateVAPIDKeys(): VapidKeys;

  export function sendNotification(
    subscription: { endpoint: string; keys: { p256dh: string; auth: string } },
    payload: string,
    options: {
      vapidDetails: VapidKeys & { subject: string };
      TTL: number;
      urgency: 'normal' | 'high';
      timeout: number;
      agent: import('node:https').Agent;
    },
  ): Promise<unknown>;
}
