export { createFacility } from './create-facility';
export { addRooms, updateRoom } from './rooms';
export { createUnit, updateUnit } from './units';
export { renameCategory, updateFacility } from './update-facility';
