import { ensureApp, ensurePackages } from './fresh.js';

ensurePackages();
ensureApp({ force: true });
