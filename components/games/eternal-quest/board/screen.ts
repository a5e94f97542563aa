import type quest from '../../../../src/games/eternal-quest/rules.ts';
import type { GameBoard } from '../../../kit/game.ts';

export type Board = GameBoard<typeof quest>;
