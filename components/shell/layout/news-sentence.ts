import type { Seat } from '../../../src/engine/circle.ts';
import { msg } from '../../../src/engine/message.ts';
import type { News } from '../../../src/room/protocol/views.ts';
import { t } from '../messages.ts';

const STOPS = {
  time: msg('{game} got stuck, so it was stopped. Tonight’s scores are safe.'),
  memory: msg('{game} used too much memory, so it was stopped. Tonight’s scores are safe.'),
  crash: msg('{game} crashed, so it was stopped. Tonight’s scores are safe.'),
};

export function newsSentence(
  news: News,
  nameOf: (seat: Seat) => string,
  titleOf: (game: string) => string,
  keptTitle = (title: string) => title,
): string {
  switch (news.kind) {
    case 'seat-moved':
      return t('{name} is now playing on another phone.', { name: nameOf(news.seat) });
    case 'seat-reclaimed':
      return t('{name} is back on their earlier phone.', { name: nameOf(news.seat) });
    case 'belonging-moved':
      return t('“{title}” now belongs to {name}.', {
        name: nameOf(news.seat),
        title: keptTitle(news.title),
      });
    case 'kept-beside':
      return t('Two lines of play, and both are safe: this one is kept as “{title}”.', {
        title: keptTitle(news.title),
      });
    case 'forked':
      return t(
        'Some of the party have carried on at another table. This one goes on without them.',
      );
    case 'called-off':
      return t('{game} was called off, so nobody scores.', { game: titleOf(news.game) });
    case 'stopped':
      return t.of(STOPS[news.cause], { game: titleOf(news.game) });
    case 'keepsake-missing':
      return t('The world or pack for {game} isn’t on this table. Pick another to play on.', {
        game: titleOf(news.game),
      });
  }
}
