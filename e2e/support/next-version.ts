import { cp, readdir, readFile, rename, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Restarts the server on a copy of the build in which every asset has another name, as after a real release. */
export async function releaseNextVersion(server, scratch) {
  const [built, release] = [dirname(server.cli), join(scratch, 'next-version')];
  const web = join(release, 'dist', 'web');
  await cp(built, join(release, 'dist'), { recursive: true });
  await cp(join(built, '..', 'package.json'), join(release, 'package.json'));
  await symlink(join(built, '..', 'node_modules'), join(release, 'node_modules'), 'junction');

  const assets = await readdir(join(web, 'assets'));
  const anyAsset = new RegExp(assets.join('|').replaceAll('.', '\\.'), 'g');
  const texts = assets.filter((name) => /\.(js|css)$/.test(name)).map((name) => join('assets', name));
  for (const file of ['index.html', 'sw.js', ...texts]) {
    const text = (await readFile(join(web, file), 'utf8')).replace(anyAsset, 'next-$&');
    await writeFile(join(web, file), file === 'sw.js' ? text.replaceAll('"revision":"', '$&next-') : text);
  }
  for (const name of assets) await rename(join(web, 'assets', name), join(web, 'assets', `next-${name}`));

  await server.stop();
  server.cli = join(release, 'dist', 'cli.js');
  await server.start();
}

export function runsNextVersion({ page }) {
  return page.locator('script[src*="/assets/next-"]');
}
