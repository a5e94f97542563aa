// Usage: npm run messages [-- --add LANGUAGE | --check]. See docs/languages.md.
import { parseArgs } from 'node:util';
import { checkMessages, updateMessages } from '../src/build/messages/project.ts';
import { project } from './catalogues.js';

const { values } = parseArgs({
  options: { add: { type: 'string', multiple: true }, check: { type: 'boolean' } },
});
if (values.check) {
  const faults = checkMessages(project);
  for (const fault of faults) console.log(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
} else {
  for (const [language, left] of updateMessages(project, values.add)) {
    console.log(`${language}: ${left} to translate`);
  }
}
