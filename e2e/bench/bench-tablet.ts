import { Tablet } from '../support/tablet';
import { watchPage } from './probes';
import { memoryOf } from './served';

export const PATIENCE = 900_000;

export class BenchTablet extends Tablet {
  rate = 1;
  /** The unlocked session, so that a cold start measures neither typing nor the stretching of a password. */
  session = undefined;

  async launch() {
    await super.launch();
    await this.context.addInitScript(watchPage, this.session);
    await (await this.devtools()).send('Emulation.setCPUThrottlingRate', { rate: this.rate });
    return this;
  }

  async relaunch(rate) {
    await this.close();
    this.rate = rate;
    await this.launch();
  }

  async install(path) {
    await this.page.goto(path);
    await this.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  }

  /** From the first request for records until all are stored. */
  async firstDownload() {
    await this.install('/observe');
    let started;
    this.network.set(({ url }) => (url.endsWith('/pull') && (started ??= performance.now()), 'up'));
    await this.signIn('demo.admin');
    await this.status.waitFor();
    await this.longestTask();
    await this.page.waitForFunction(() => document.querySelector('[data-state=synced]'), null, {
      polling: 20,
      timeout: PATIENCE,
    });
    const took = performance.now() - started;
    this.session = await this.page.evaluate(() => ({ stored: Object.entries(sessionStorage), name: window.name }));
    return took;
  }

  async coldStart(rate, path) {
    await this.relaunch(rate);
    await this.page.waitForTimeout(500);
    await this.page.goto(path);
    // A tablet that is locked never offers Start.
    return this.page.evaluate(
      () =>
        new Promise((resolve, reject) => {
          setTimeout(() => reject(new Error('Observe did not open within a minute')), 60_000);
          void window.usable.then(resolve);
        }),
    );
  }

  longestTask() {
    return this.page.evaluate(() => [window.longestTask, (window.longestTask = 0)][0]);
  }

  /** Live bytes in the page. `data` leaves out the engine's own, which grow as it compiles hot functions. */
  async heap() {
    const [devtools, chunks] = [await this.devtools(), []];
    const keep = ({ chunk }) => chunks.push(chunk);
    await devtools.send('HeapProfiler.collectGarbage');
    devtools.on('HeapProfiler.addHeapSnapshotChunk', keep);
    await devtools.send('HeapProfiler.takeHeapSnapshot');
    devtools.off('HeapProfiler.addHeapSnapshotChunk', keep);
    const { snapshot, nodes, strings } = JSON.parse(chunks.join(''));
    const {
      node_fields: fields,
      node_types: [types],
    } = snapshot.meta;
    const sizes = { data: 0, all: 0 };
    for (let at = 0; at < nodes.length; at += fields.length) {
      const [type, name, size] = ['type', 'name', 'self_size'].map((field) => nodes[at + fields.indexOf(field)]);
      sizes.all += size;
      if (types[type] !== 'code' && !strings[name].startsWith('system /')) sizes.data += size;
    }
    return sizes;
  }

  async memory() {
    const devtools = await this.context.browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    return processInfo.filter(({ type }) => type === 'renderer').reduce((sum, { id }) => sum + memoryOf(id), 0);
  }
}
