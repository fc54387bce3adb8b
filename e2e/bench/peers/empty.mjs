import { Button, MantineProvider } from '@mantine/core';
import '@mantine/core/styles.css';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

createRoot(document.getElementById('root')).render(
  createElement(MantineProvider, null, createElement(Button, null, 'Start')),
);
