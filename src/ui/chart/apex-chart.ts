import wrapper from 'react-apexcharts';

// The wrapper is CommonJS, and Vite hands over its whole exports object.
export default (wrapper as unknown as { default?: typeof wrapper }).default ?? wrapper;
