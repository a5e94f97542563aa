// Every game draws seats. The other elements are imported one by one, to keep downloads small.
import './seat.ts';

export { actionButton, sends, type OnPress } from './action-button.ts';
export { arrangement } from './arrangement.ts';
export { ClosesOnBack } from './back.ts';
export { boardFrame, boardFrameStyles, type BoardParts } from './board-frame.ts';
export { GameBoard, GameHand, gameUi, KeepsakeEditor } from './game.ts';
export type {
  Beat,
  Countdown,
  Cover,
  GameUi,
  HowToStep,
  NameOf,
  PollWords,
  Scene,
} from './game.ts';
export { fit } from './fit.ts';
export {
  alwaysStacked,
  handFrame,
  handFrameStyles,
  lookAtTheTv,
  waitingLine,
} from './hand-frame.ts';
export type { HandParts } from './hand-frame.ts';
export { layout } from './layout.ts';
export { colourOf, lookOf, token, type Player } from './player.ts';
export type { Commentary } from './show/commentary.ts';
export type { Music } from './show/music.ts';
export type { Recording } from './show/recording.ts';
export type { Sound } from './sound.ts';
export { base, controls } from './styles.ts';
export { drafted, TextDraft } from './text-draft.ts';
export { countOf, eitherOf, listOf, ordinal, signed, wordFor } from './words.ts';
