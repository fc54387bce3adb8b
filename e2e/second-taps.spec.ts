import { expect, test } from './support/fixtures';

/** Gives a function that taps where the control is now, whatever is there by then. */
async function fingerOn(tablet, control, by = 'touch') {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const { touchscreen, mouse } = tablet.page;
  return (drift = 0) => {
    const spot = [x + width / 2 + drift, y + height / 2 - drift];
    return by === 'touch' ? touchscreen.tap(...spot) : mouse.click(...spot);
  };
}

async function tapTwice(tablet, control, by) {
  const tap = await fingerOn(tablet, control, by);
  await Promise.all([tap(), new Promise((resolve) => setTimeout(resolve, 80)).then(() => tap(9))]);
}

test('a second tap decides nothing, and quick work on purpose all counts', async ({ tabletOf }) => {
  const tablet = await tabletOf('demo.nurse', { hasTouch: true });
  const { page } = tablet;
  const observed = tablet.walkFigure('Observed');
  await tablet.startWalk();
  const rub = await fingerOn(tablet, tablet.button('Rub'));
  for (let count = 0; count < 4; count++) await rub();
  await expect(observed).toHaveText('4');

  await test.step('a button that becomes another', async () => {
    for (const twice of [
      (button) => tapTwice(tablet, button, 'touch'),
      (button) => tapTwice(tablet, button, 'mouse'),
      (button) => button.dblclick(),
    ]) {
      await twice(tablet.button('Timer'));
      await expect(tablet.button(/Stop$/)).toBeVisible();
      await twice(tablet.button('Clear timer'));
    }
    await tablet.tap('Timer');
    await tablet.button('Clear timer').focus();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await tapTwice(tablet, tablet.button('Undo'));
    await tablet.tap('Missed');
    await expect(tablet.walkFigure('Not cleaned')).toHaveText('1');
    await expect(tablet.walkFigure('Cleaned')).toHaveText('3');
  });

  await test.step('a switch, a dialog and a menu', async () => {
    await tapTwice(tablet, page.getByRole('switch', { name: 'Several at once' }));
    await expect(page.getByRole('switch', { name: 'Several at once' })).toBeChecked();
    await tapTwice(tablet, tablet.button('Comment'));
    await tablet.save();
    await tapTwice(tablet, tablet.button('Account menu'));
    await page.getByRole('menuitem', { name: 'Set PIN' }).click();
    await tablet.save('Cancel');
  });

  await test.step('a day in a calendar that lies over a field', async () => {
    await tablet.fillResident('Dee', 'Double', '8811');
    await tablet.button('Open calendar').first().click();
    const day = await fingerOn(tablet, page.locator('[data-calendar] td button').first());
    await page.locator('[data-calendar]').evaluate((calendar) => {
      const { x, y, width, height } = calendar.getBoundingClientRect();
      const field = Object.assign(document.createElement('input'), { id: 'under' });
      field.style.cssText = `position:fixed;z-index:250;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
      document.body.append(field);
    });
    await Promise.all([
      page.waitForFunction(() => !document.querySelector('[data-calendar]') && document.querySelector('.tap-cover')),
      day(),
    ]);
    await page.evaluate(() => document.querySelector('#under').remove());
    await tablet.save('Cancel');
  });

  await test.step('what arrives after a slow save', async () => {
    await page.evaluate(() => {
      window.decided = [];
      for (const name of ['second', 'first']) {
        const card = Object.assign(document.createElement('button'), { textContent: 'Decide', id: name });
        Object.assign(card.style, { position: 'fixed', inset: '40%', zIndex: 500 });
        card.onclick = () => window.decided.push(name);
        document.body.append(card);
      }
    });
    const decide = await fingerOn(tablet, page.locator('#first'));
    await decide();
    await expect(page.locator('.tap-cover')).toHaveCount(0);
    await Promise.all([page.evaluate(() => document.querySelector('#first').remove()), decide()]);
    expect(await page.evaluate(() => window.decided)).toEqual(['first']);
    await page.locator('#second').click();
    expect(await page.evaluate(() => window.decided)).toEqual(['first', 'second']);
  });
});
