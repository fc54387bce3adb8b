/** Runs in a page or a worker. */
function shiftClock(offset) {
  const RealDate = (globalThis.RealDate ??= Date);
  const now = () => RealDate.now() + offset;
  globalThis.Date = new Proxy(RealDate, {
    construct: (target, args, made) => Reflect.construct(target, args.length > 0 ? args : [now()], made),
    get: (target, name) => (name === 'now' ? now : target[name]),
  });
}

/** Playwright's clock reaches only pages, and the workers read the time too. The jump locks the tablet, so it signs in. */
export async function setDeviceClock(tablet, username, time) {
  const { page, context } = tablet;
  const offset = time - Date.now();
  for (const thread of [page, ...context.serviceWorkers()]) await thread.evaluate(shiftClock, offset);
  await page.keyboard.press('Shift');
  const started = page.waitForEvent('worker');
  await tablet.signIn(username);
  await (await started).evaluate(shiftClock, offset);
}
