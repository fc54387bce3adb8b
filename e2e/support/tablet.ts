import { readFile } from 'node:fs/promises';
import { chromium, expect } from '@playwright/test';
import { findChromium } from '../../.scripts/find-chromium.mjs';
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
      executablePath: findChromium(),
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

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  get status() {
    return this.page.getByTestId('sync-status');
  }

  async signIn(username, password = PASSWORD) {
    await this.page.getByLabel('Username').fill(username);
    await this.page.getByLabel('Password').fill(password);
    await this.button('Sign in').click();
  }

  /** Goes where the IPAC Management tile leads, in this tab. Whoever lands on another screen stays there. */
  async passLauncher() {
    const tile = this.page.getByRole('link', { name: 'IPAC Management' });
    await expect(tile.or(this.status)).toBeVisible();
    if (await tile.isVisible()) await this.page.goto(await tile.getAttribute('href'));
  }

  synced(timeout) {
    return expect(this.status).toHaveAttribute('data-state', 'synced', { timeout });
  }

  pending(count) {
    return expect(this.status).toHaveAttribute('data-pending', String(count));
  }

  open(screen) {
    return this.page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: screen, exact: true }).click();
  }

  async fromAccountMenu(item) {
    await this.button('Account menu').click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  async startRound(worker = 'Nurse', moment = 'Before initial contact') {
    await this.open('Observe');
    for (const name of ['Start', worker, moment]) await this.button(name).click();
  }

  async tap(action, times = 1) {
    for (let count = 0; count < times; count++) await this.button(action).click();
  }

  roundFigure(label) {
    return this.page.getByRole('region', { name: 'This round' }).locator(`div:has(> dt:text-is("${label}")) > dd`);
  }

  /** Fills Create Infection Case, and leaves it open. */
  async fillCase({ person, site, symptoms = [], precautions = [] }) {
    await this.open('Infection Surveillance');
    await this.button('+ New Case').click();
    await this.page.getByRole('combobox', { name: 'Individual' }).fill(person);
    await this.page.getByRole('option', { name: person }).click();
    for (const name of [site, ...symptoms, ...precautions]) await this.button(name).click();
  }

  /** Fills New Resident, and leaves it open. */
  async fillResident(firstName, lastName, patientId) {
    await this.open('Residents');
    await this.button('New Resident').click();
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
    return this.page.getByRole('row', { name });
  }

  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), button.click()]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }
}
