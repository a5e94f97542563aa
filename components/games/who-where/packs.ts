import { msg } from '../../../src/engine/index.ts';
import { WHO_WHERE_PACKS } from '../../../src/games/who-where/pack-kind.ts';
import { PackEditor } from '../../kit/pack-editor.ts';
import { t } from './messages.ts';

export default class WhoWherePacks extends PackEditor {
  protected readonly kind = WHO_WHERE_PACKS;
  protected override readonly messages = t;
  // Translators: a file in miniature. Its first line must have the columns’ names as you translate them.
  protected readonly example = msg('Who,Where\nGrandma,the garden shed\nour cat,Lisbon');
}
