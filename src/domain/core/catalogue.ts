import type { Command } from './command';
import type { Area, CommandWords, Handler, ImportOffer } from './define-area';
import { Hook, type Collector, type Contribution } from './hook';
import type { Query } from './query';
import type { RecordType } from './record';
import { registryOf } from './registry-of';

/** Ends a transaction that needs code which has not loaded, since IndexedDB cannot wait. It is then run again. */
export class NotLoaded extends Error {
  constructor(readonly load: () => Promise<void>) {
    super('Part of Wardlight is still loading.');
  }
}

/** Only a new page or worker can try again. */
export class CouldNotLoad extends Error {
  constructor(cause: unknown) {
    super('Part of Wardlight could not be loaded. Connect to the network and reload the page.', { cause });
  }
}

/** What the areas declare, by name. A lookup throws `NotLoaded` until the areas that it asks have loaded. */
export class Catalogue implements Collector {
  readonly recordTypes: ReadonlyMap<string, RecordType>;
  readonly imports: ReadonlyMap<string, ImportOffer>;
  /** By loader. A failure is kept, because a browser does not fetch a module again until the page reloads. */
  private readonly modules = new Map<unknown, PromiseSettledResult<unknown>>();

  constructor(private readonly areas: readonly Area[]) {
    this.recordTypes = registryOf(
      areas.flatMap(({ records = [] }) => records),
      ({ kind }) => kind,
    );
    const offers = areas.flatMap(({ imports = [] }) => imports).toSorted((a, b) => a.position - b.position);
    this.imports = registryOf(offers, ({ name }) => name);
  }

  command(name: string): Command | undefined {
    return commandsIn(this.handlersFor(name)).find((command) => command.name === name);
  }

  query(name: string): Query | undefined {
    return queriesIn(this.handlersFor(name)).find((query) => query.name === name);
  }

  words(command: string): CommandWords | undefined {
    const words = this.handlersFor(command).flatMap((each) => (Symbol.iterator in each ? [...each] : []));
    return words.find(({ wordsOf }) => wordsOf === command);
  }

  addedTo<Item>(hook: Hook<Item>): Item[] {
    return this.contributionsIn(hook.part)
      .filter((each) => each.hook === hook)
      .toSorted((a, b) => a.rank - b.rank)
      .map(({ item }) => item as Item);
  }

  /** `addedTo`, for a caller outside a transaction, who can wait. */
  async collect<Item>(hook: Hook<Item>): Promise<Item[]> {
    await this.load(this.areas.flatMap((area) => area[hook.part] ?? []));
    return this.addedTo(hook);
  }

  async tell<Facts extends unknown[]>(hook: Hook<(...facts: Facts) => Promise<void>>, ...facts: Facts): Promise<void> {
    for (const react of this.addedTo(hook)) await react(...facts);
  }

  async loadAll(): Promise<{ commands: ReadonlyMap<string, Command>; queries: ReadonlyMap<string, Query> }> {
    await this.load(
      this.areas.flatMap((area) =>
        [area.handlers, area.contributions, area.views, area.lists].filter((each) => each !== undefined),
      ),
    );
    for (const part of ['contributions', 'views', 'lists'] as const)
      if (this.contributionsIn(part).some(({ hook }) => hook.part !== part))
        throw new Error(`An area's ${part}.ts adds to a hook that belongs in another module`);
    const all = this.handlersOf(this.areas);
    return {
      commands: registryOf(commandsIn(all), ({ name }) => name),
      queries: registryOf(
        queriesIn(all).map((query) => ({ ...query, output: query.outputWith?.(this) ?? query.output })),
        ({ name }) => name,
      ),
    };
  }

  private contributionsIn(part: Hook<never>['part']): Contribution[] {
    return this.loaded(this.areas.flatMap((area) => area[part] ?? [])).flatMap(({ contributions }) => contributions);
  }

  private handlersFor(name: string): Handler[] {
    return this.handlersOf(this.areas.filter(({ nouns }) => nouns?.some((noun) => name.startsWith(`${noun}.`))));
  }

  private handlersOf(areas: readonly Area[]): Handler[] {
    return this.loaded(areas.flatMap(({ handlers }) => handlers ?? [])).flatMap((module) => Object.values(module));
  }

  private loaded<Module>(loaders: (() => Promise<Module>)[]): Module[] {
    const missing = loaders.filter((loader) => !this.modules.has(loader));
    if (missing.length > 0) throw new NotLoaded(() => this.load(missing));
    return loaders.map((loader) => {
      const module = this.modules.get(loader);
      if (module?.status !== 'fulfilled') throw new CouldNotLoad(module?.reason);
      return module.value as Module;
    });
  }

  private async load(loaders: (() => Promise<unknown>)[]): Promise<void> {
    const modules = await Promise.allSettled(loaders.map((loader) => loader()));
    for (const [at, module] of modules.entries()) this.modules.set(loaders[at], module);
  }
}

function commandsIn(handlers: readonly Handler[]): Command[] {
  return handlers.filter((each) => 'reply' in each);
}

function queriesIn(handlers: readonly Handler[]): Query[] {
  return handlers.flatMap((each) => {
    if ('page' in each) return [each.page, each.workbook];
    return 'run' in each && !('reply' in each) ? [each] : [];
  });
}
