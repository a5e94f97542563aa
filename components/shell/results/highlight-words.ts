import type { Highlight } from '../../../src/room/protocol/reel.ts';
import { narration } from '../../kit/game.ts';
import type { Games } from '../context/games.ts';
import type { LiveRoom } from '../context/live-room.ts';
import { t } from '../messages.ts';

interface Caption {
  game: string;
  title: string;
  /** What happened, or what a quote is remembered for. */
  line: string;
}

/** A highlight in words, which are enough for somebody who cannot see it. */
export function captionOf(highlight: Highlight, { nameOf }: LiveRoom, games: Games): Caption {
  const shelved = games.find(highlight.game);
  const ui = shelved && games.uiOf(shelved);
  const game = games.titleOf(highlight.game);
  if (highlight.kind === 'quote') {
    const words = ui?.awards?.[highlight.quote.feat];
    return {
      game,
      title: words?.title ?? t('Worth repeating'),
      line: words?.line(highlight.quote.count) ?? '',
    };
  }
  const { kind, seats, event } = highlight;
  const names = seats.map(nameOf);
  const titles = {
    win: seats.length > 2 ? t('The finish') : t('The finish, and a win for {names}', { names }),
    lead: t('{name} takes the lead for good', { name: names }),
    peak: t('The big moment'),
    beat: t('Once more, from the top'),
  };
  return { game, title: titles[kind], line: (ui && event && narration(ui, event, nameOf)) ?? '' };
}
