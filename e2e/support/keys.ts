import { expect } from '@playwright/test';

const MOST_TABS = 200;

/** Drives a tablet with Tab, Enter, Space, the arrows and typing, and nothing else. */
export function keysOf(tablet) {
  const { keyboard } = tablet.page;
  async function reach(target) {
    await expect(target).toBeEnabled();
    const element = await target.elementHandle();
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
      if (await element.evaluate((each) => each === document.activeElement)) return;
      await keyboard.press('Tab');
    }
    throw new Error(`Tab never reaches ${target}`);
  }
  async function hit(target, ...keys) {
    await reach(target);
    for (const key of keys) await keyboard.press(key);
  }
  async function type(target, text) {
    await hit(target, 'Control+a');
    await keyboard.type(text);
  }
  async function press(...targets) {
    for (const target of targets) await hit(typeof target === 'string' ? tablet.button(target) : target, 'Enter');
  }
  return {
    hit,
    type,
    press,
    async open(screen) {
      await press(
        tablet.page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: screen, exact: true }),
      );
      await expect(tablet.page.locator('nav [aria-current=page]')).toHaveText(screen);
    },
    async choose(label, text) {
      await type(tablet.page.getByRole('combobox', { name: label }), text);
      const option = tablet.page.getByRole('listbox').getByRole('option', { name: text });
      await expect(option).toBeVisible();
      await expect(async () => {
        await keyboard.press('ArrowDown');
        expect(await option.getAttribute('data-combobox-selected')).toBe('true');
      }).toPass({ intervals: [0], timeout: 30_000 });
      await keyboard.press('Enter');
    },
    async save(label = 'Save') {
      await press(label);
      await expect(tablet.page.getByRole('dialog')).toHaveCount(0);
    },
  };
}
