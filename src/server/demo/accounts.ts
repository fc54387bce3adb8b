import { presets } from '../../domain/accounts/presets';
import type { User } from '../../domain/core/user';

export const DEMO_PASSWORD = 'wardlight-demo';

export const demoAdmin: User = {
  username: 'demo.admin',
  name: 'Demo Administrator',
  roles: presets.administrator,
  facilityIds: [1, 2],
};
export const demoNurse: User = {
  username: 'demo.nurse',
  name: 'Demo Nurse',
  roles: presets.nurse,
  facilityIds: [1, 2],
};
export const demoObserver: User = {
  username: 'demo.observer',
  name: 'Demo Observer',
  roles: presets.observer,
  facilityIds: [1],
};
const demoViewer: User = { username: 'demo.viewer', name: 'Demo Viewer', roles: presets.viewer, facilityIds: [1, 2] };

export const demoUsers = [demoAdmin, demoNurse, demoObserver, demoViewer];
