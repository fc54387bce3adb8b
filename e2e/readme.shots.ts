import { fileURLToPath } from 'node:url';
import { test } from './support/fixtures';
import { goTo, settled } from './support/tour';

const CHART_ANIMATION_MS = 1500;

test('the pictures in the manual', async ({ api, tabletOf }) => {
  const tablet = await tabletOf('demo.admin', { viewport: { width: 1180, height: 820 } });
  async function shoot(name) {
    await settled(tablet.page);
    await tablet.page.mouse.move(0, 0);
    await tablet.page.waitForTimeout(CHART_ANIMATION_MS);
    await tablet.page.screenshot({ path: fileURLToPath(new URL(`../docs/pictures/${name}.png`, import.meta.url)) });
  }
  const [outbreak] = (await api('POST', '/api/outbreak/search', {})).content;
  for (const [name, address] of Object.entries({
    dashboard: '/dashboard',
    round: '/round',
    outbreak: `/om/${outbreak.id}`,
  })) {
    await goTo(tablet, address);
    await shoot(name);
  }
  tablet.network.set('down');
  await tablet.startWalk();
  await tablet.tap('Rub', 3);
  await tablet.pending(3);
  await shoot('observe');
});
