import { PEN_PITCH_PACKS } from '../../../src/games/packs/kinds.ts';
import { PackEditor } from '../packs/editor.ts';

export default class PenPitchPacks extends PackEditor {
  protected readonly kind = PEN_PITCH_PACKS;
  protected readonly example = 'Trait\nalways on mute\nfresh from the gym';
}
