import { ensureApp, ensureLibrary, ensurePackages } from './fresh.js';

ensurePackages();
ensureApp({ force: true });
ensureLibrary({ force: true });
