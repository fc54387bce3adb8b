export { FloorMapPage } from './floor-map-page';
