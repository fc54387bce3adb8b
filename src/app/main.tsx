import '../device/without-eval';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router-dom';
import { keepInSync } from '../device/keep-in-sync';
import { registerServiceWorker } from '../device/service-worker';
import { resumeSession } from '../device/session';
import { trackPresence } from '../device/storage/presence';
import { FeaturesContext } from '../ui/screens/feature';
import { ignoreSecondTaps } from '../ui/second-taps';
import { StorageWait } from './frame/opening';
import { router } from './router';
import { features } from './screens/features';
import { cssVariables, theme } from './theme';
import './styles.css';
import './print.css';

trackPresence();
void registerServiceWorker();
keepInSync();
void resumeSession();
ignoreSecondTaps();

// Paper is white, whatever the screen is.
addEventListener('beforeprint', () => {
  const { dataset } = document.documentElement;
  const scheme = dataset.mantineColorScheme;
  dataset.mantineColorScheme = 'light';
  addEventListener('afterprint', () => (dataset.mantineColorScheme = scheme), { once: true });
});

// check-browser.js has taken it away if the browser is too old. Unsent work still goes out if it can.
const root = document.getElementById('root');

if (root)
  createRoot(root).render(
    <StrictMode>
      <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
        <Notifications position="top-center" limit={2} />
        <FeaturesContext value={features}>
          <RouterProvider router={router} />
        </FeaturesContext>
        <StorageWait />
      </MantineProvider>
    </StrictMode>,
  );
