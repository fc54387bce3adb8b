import { Buffer } from 'buffer/index.js';

Reflect.set(globalThis, 'Buffer', Reflect.get(globalThis, 'Buffer') ?? Buffer);
