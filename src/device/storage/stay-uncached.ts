/**
 * Keeps the page out of the back/forward cache while this worker lives, as any held Web Lock does. Firefox would cache
 * it with a worker frozen in mid-transaction, and no later page could then write to that account, or read after trying.
 */
export function stayUncached(): void {
  void navigator.locks.request('wardlight-uncached', { mode: 'shared' }, () => new Promise<never>(() => undefined));
}
