export { generateChart, regenerateChart, sendMessage } from './chart-commands';
export { drawChart } from './draw';
export { chartHistory, viewChart } from './chart-queries';
export { assistantWords } from './words';
