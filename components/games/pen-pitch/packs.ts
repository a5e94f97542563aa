import { msg } from '../../../src/engine/index.ts';
import { PEN_PITCH_PACKS } from '../../../src/games/pen-pitch/pack-kind.ts';
import { PackEditor } from '../../kit/pack-editor.ts';
import { t } from './messages.ts';

export default class PenPitchPacks extends PackEditor {
  protected readonly kind = PEN_PITCH_PACKS;
  protected override readonly messages = t;
  // Translators: a file in miniature. Its first line must have the columns’ names as you translate them.
  protected readonly example = msg('Trait\nalways on mute\nfresh from the gym');
}
