import { WHO_WHERE_PACKS } from '../../../src/games/packs/kinds.ts';
import { PackEditor } from '../packs/editor.ts';

export default class WhoWherePacks extends PackEditor {
  protected readonly kind = WHO_WHERE_PACKS;
  protected readonly example = 'Who,Where\nGrandma,the garden shed\nour cat,Lisbon';
}
