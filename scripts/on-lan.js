// Usage: node scripts/on-lan.js COMMAND [ARGUMENT…]
import { runOnLan } from './lan.js';
import { fail } from './run.js';

const command = process.argv.slice(2);
if (command.length === 0) fail('name a command to run on the private LAN.');
process.exit(runOnLan(command, { cwd: process.cwd() }) ? 0 : 1);
