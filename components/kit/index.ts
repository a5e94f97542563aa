// Every game draws seats. The other elements are imported one by one, to keep downloads small.
import './seat.ts';

export { countOf, GameBoard, GameHand, gameUi, KeepsakeEditor, listOf } from './game.ts';
export type { Beat, Countdown, Cover, GameUi, HowToStep, NameOf, Scene } from './game.ts';
export { layout } from './layout.ts';
export { colourOf, lookOf, token, type Player } from './player.ts';
export type { Sound } from './sound.ts';
export { base, controls } from './styles.ts';
