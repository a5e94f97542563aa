import { games } from './catalogue.ts';
import { startParlour } from './shell/start.ts';

startParlour({ games });
