import { startParlour } from 'parlour-kit/shell';
import { games } from './games.ts';

startParlour({ games, title: 'My Game', storage: 'parlour-my-game' });
