// Usage: npm run messages [-- --add LANGUAGE | --check]. See docs/languages.md.
import { run } from '../src/cli/translate.ts';
import { project } from './catalogues.js';

await run(process.argv.slice(2), project);
