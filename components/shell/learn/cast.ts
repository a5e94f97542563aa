import { CAST } from '../../../src/engine/cast.ts';
import { msg } from '../../../src/engine/message.ts';
import type { GameUi, Scene } from '../../kit/game.ts';
import { t } from '../messages.ts';

const NAMES: typeof CAST = {
  // Translators: this and the next five are the animals who play every game's worked example, as names, with no article. The games' lessons write "Fox" and "Owl" out in their own texts: use these same translations there.
  A: msg('Fox'),
  B: msg('Owl'),
  C: msg('Hare'),
  D: msg('Mole'),
  E: msg('Wren'),
  F: msg('Toad'),
};

/** Who plays the worked turn. A lesson in another language than the shell's calls them by their English names. */
export function castFor(ui: GameUi | undefined): Scene['players'] {
  const translated = ui?.messages?.language === t.language;
  return Object.fromEntries(
    Object.entries(translated ? NAMES : CAST).map(([seat, name], look) => [
      seat,
      { seat, name: translated ? t.of(name) : name, look, presence: 'online', bot: false },
    ]),
  );
}
