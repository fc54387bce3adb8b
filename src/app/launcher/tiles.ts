import { IconClipboardCheck } from '@tabler/icons-react';
import type { User } from '../../domain/core/user';
import type { Settings } from '../../domain/settings/settings';
import type { Tile } from '../../ui/layout/tile-link';
import { inOrder, type LauncherTile } from '../../ui/screens/feature';
import { features } from '../screens/features';
import { auditSiteFor, menuFor } from '../screens/menu';

const declared = features.flatMap(({ tiles = [] }) => tiles);
const auditSite = {
  title: 'MyAudits',
  description: "Your organisation's audit site",
  icon: IconClipboardCheck,
  order: 40,
};

export function tilesFor(user: User, settings: Settings): Tile[] {
  const menu = menuFor(user, settings);
  const hasTile = (title: string): boolean => declared.some((tile) => tile.title === title && pathOf(tile));
  function pathOf({ to }: LauncherTile): string | undefined {
    const wanted = to({ user, settings, menu, hasTile });
    return menu.find(({ path }) => path === wanted)?.path;
  }
  const offers = [
    ...declared.map((tile) => ({ ...tile, to: pathOf(tile) })),
    { ...auditSite, to: auditSiteFor(user, settings) },
  ];
  return inOrder(offers).flatMap(({ to, order: _, ...tile }) => (to ? { ...tile, to } : []));
}
