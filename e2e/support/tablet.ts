import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { chromium, expect } from '@playwright/test';
import { findLightChromium } from '../../.scripts/find-chromium.mjs';
import { rowsOf } from './rows';
import { PASSWORD } from './server';

/** A real Chromium with a profile on disk, so that it can be closed and opened again. */
export class Tablet {
  context;
  page;
  /** Uncaught errors on any of its pages. */
  readonly errors = [];

  constructor(
    readonly profile,
    readonly network,
    private readonly options = {},
  ) {}

  async launch() {
    this.context = await chromium.launchPersistentContext(this.profile, {
      executablePath: findLightChromium(),
      baseURL: this.network.url,
      viewport: { width: 820, height: 1180 },
      // Not the facilities' zone, so that any reliance on the device's shows.
      timezoneId: 'Asia/Kolkata',
      ...this.options,
    });
    this.context.on('weberror', (error) => this.errors.push(error.error().stack));
    this.page = this.context.pages()[0];
  }

  close() {
    return this.context.close();
  }

  /** Gives a function that sends SIGKILL to the browser and its helpers: Playwright made them one process group. */
  async killer() {
    const devtools = await this.context.browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    const { id } = processInfo.find(({ type }) => type === 'browser');
    // Debian starts the headless shell from a script, which then leads the group.
    const group = Number(execFileSync('ps', ['-o', 'pgid=', '-p', String(id)]));
    return async () => {
      const closed = this.context.waitForEvent('close');
      process.kill(-group, 'SIGKILL');
      await closed;
    };
  }

  /** Starts the browser again, and opens the app. */
  async restart() {
    await this.close();
    await this.launch();
    await this.page.goto('/');
  }

  /** A second tab, signed in, to be driven like the tablet itself. */
  async newTab(username) {
    const tab = Object.assign(Object.create(this), { page: await this.context.newPage() });
    await tab.page.goto('/');
    await tab.signIn(username);
    await tab.landed();
    return tab;
  }

  devtools() {
    return this.context.newCDPSession(this.page);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  get status() {
    return this.page.getByTestId('sync-status');
  }

  async signIn(username, password = PASSWORD) {
    await this.page.getByLabel('Username').fill(username);
    await this.page.getByLabel('Password', { exact: true }).fill(password);
    await this.button('Sign in').click();
  }

  /** Follows an address as a link inside the app does, without loading the page again. */
  visit(path) {
    return this.page.evaluate((address) => {
      history.pushState(null, '', address);
      dispatchEvent(new PopStateEvent('popstate'));
    }, path);
  }

  async lock() {
    await this.fromAccountMenu('Lock or switch user');
    await expect(this.page.getByLabel('Username')).toBeVisible();
  }

  async switchTo(username) {
    await this.lock();
    await this.signIn(username);
    await this.landed();
  }

  async landed() {
    await expect(this.status).toBeVisible();
    await expect(this.page.getByRole('main').getByRole('heading', { level: 1 })).not.toHaveText('Wardlight');
  }

  /** Opens the sync page, and gives the refused entry with this title. */
  async refused(title) {
    await expect(this.status).toHaveAttribute('data-state', 'attention');
    await this.status.click();
    return this.page.getByRole('article', { name: title });
  }

  async choose(label, option) {
    await this.page.getByRole('combobox', { name: label }).click();
    await this.page.getByRole('option', { name: option, exact: true }).click();
  }

  tab(name) {
    return this.page.getByRole('tab', { name }).click();
  }

  synced(timeout) {
    return expect(this.status).toHaveAttribute('data-state', 'synced', { timeout });
  }

  pending(count) {
    return expect(this.status).toHaveAttribute('data-pending', String(count));
  }

  async open(screen) {
    const menu = this.page.getByRole('navigation', { name: 'Main' });
    const link = menu.getByRole('link', { name: screen, exact: true, includeHidden: true });
    await expect(link).toBeAttached();
    const group = menu.getByRole('group').filter({ has: this.page.getByLabel(screen, { exact: true }) });
    if (!(await link.isVisible())) await group.getByRole('button').click();
    await link.click();
    // Until its code has loaded, the screen before it is still there. A draft's dialog may then hide the menu.
    await expect(this.page.locator('nav [aria-current=page]')).toHaveText(screen);
  }

  /** The facility and unit in the top bar. */
  get place() {
    return this.page.getByTestId('place');
  }

  /** With no facility, it chooses them all. */
  async workAt(facility, unit = 'All units') {
    await this.place.click();
    const units = this.page.getByRole('dialog').getByRole('group', { name: facility });
    await (facility ? units.getByRole('button', { name: unit }) : this.button('All facilities')).click();
    await expect(this.place).toHaveText(`${facility ?? 'All facilities'} ${unit}`);
  }

  async fromAccountMenu(item) {
    await this.button('Account menu').click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  async startWalk(worker = 'Nurse', moment = 'Before initial contact') {
    await this.open('Observe');
    for (const name of ['Start', worker, moment]) await this.button(name).click();
  }

  /** A walk with nothing in it has no feedback card. */
  async finishWalk() {
    await this.button('Finish walk').click();
    await expect(this.button(/^(Done|Start)$/)).toBeVisible();
    if (await this.button('Done').isVisible()) await this.button('Done').click();
  }

  async tap(action, times = 1) {
    for (let count = 0; count < times; count++) await this.button(action).click();
  }

  /** Taps from inside the page, each as soon as the last is saved. Resolves to the milliseconds that each took. */
  tapQuickly(action, times) {
    return this.button(action).evaluate(async (button, count) => {
      const output = document.querySelector('output');
      const waits = [];
      while (waits.length < count) {
        const started = performance.now();
        await new Promise((resolve) => {
          const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
          watcher.observe(output, { childList: true });
          button.click();
        });
        if (!output.textContent.startsWith('Saved')) throw new Error(output.textContent);
        waits.push(performance.now() - started);
        await window.afterSaving?.();
      }
      return waits;
    }, times);
  }

  walkFigure(label) {
    return this.page.getByRole('region', { name: 'This walk' }).locator(`div:has(> dt:text-is("${label}")) > dd`);
  }

  /** A dialog takes the focus in a timer. Playwright's clock runs it late, so it would take the focus from a field. */
  dialogFocused() {
    return expect(this.page.getByRole('dialog').locator(':focus')).toBeAttached();
  }

  /** Fills Create Infection Case, and leaves it open. */
  async fillCase({ person, site, symptoms = [], precautions = [] }) {
    await this.open('Infection Surveillance');
    await this.button('+ New Case').click();
    await this.dialogFocused();
    await this.page.getByRole('combobox', { name: 'Individual' }).fill(person);
    await this.page.getByRole('option', { name: person }).click();
    for (const name of [site, ...symptoms, ...precautions]) await this.button(name).click();
  }

  /** Fills New Resident, and leaves it open. */
  async fillResident(firstName, lastName, patientId) {
    await this.open('Residents');
    await this.button('New Resident').click();
    await this.dialogFocused();
    await this.page.getByLabel('First name').fill(firstName);
    await this.page.getByLabel('Last name').fill(lastName);
    await this.page.getByLabel('Patient ID').fill(patientId);
  }

  async save(label = 'Save') {
    await this.button(label).click();
    await expect(this.page.getByRole('dialog')).toHaveCount(0);
  }

  /** Searches the list on screen, and gives the rows that show this name. */
  async rowOf(name) {
    await this.page.getByRole('searchbox').fill(name);
    return rowsOf(this.page, name);
  }

  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), button.click()]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }
}
