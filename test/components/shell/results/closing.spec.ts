import { expect } from 'chai';
import { drawPicture, PICTURE } from '../../../../components/shell/results/closing-picture.ts';
import { forRoom } from '../../../../components/shell/shelved-game.ts';
import { range } from '../../../../src/engine/index.ts';
import { expectAccessible, find, findAll, textOf } from '../../mount.ts';
import { games, openSofa } from '../sofa.ts';

const LONG = ['W'.repeat(24), 'Grandma Josephine-Marie', '美'.repeat(24)];

/** Draws a picture, and gives each piece of text with the box that it took. */
function written(people: number) {
  const player = (at: number) => ({ seat: `s${at}`, name: LONG[at] ?? `Guest ${at}`, look: at });
  const portrait = {
    headline: `The night belongs to ${LONG[0]} and ${LONG[2]}`,
    caption: '1 May 2027',
    guests: range(0, people - 1).map((at) => ({ player: player(at), points: 9, top: at === 0 })),
    rosettes: range(1, 6).map((at) => ({
      title: `Neighbour from Hell ${at}`,
      line: `Lured ${at}00 guests away from all of the other positions`,
      names: LONG.slice(0, 1 + (at % 3)).join(', '),
      players: range(0, at % 3).map(player),
    })),
  };
  const pen = Object.assign(document.createElement('canvas'), PICTURE).getContext('2d')!;
  const pieces = [];
  const fillText = pen.fillText.bind(pen);
  pen.fillText = (text, x, y, room) => {
    const width = Math.min(room!, pen.measureText(text).width);
    const size = parseFloat(pen.font.match(/[\d.]+px/)![0]);
    const left = pen.textAlign === 'start' ? x : x - width / 2;
    pieces.push({ text, left, right: left + width, top: y - size * 0.4, bottom: y + size * 0.4 });
    fillText(text, x, y, room);
  };
  drawPicture(pen, portrait);
  return { portrait, pieces };
}

describe('the night’s picture', () => {
  for (const people of [3, 16, 30, 100]) {
    it(`has every award and every name whole, and no words over others, with ${people} people`, () => {
      const { portrait, pieces } = written(people);
      const all = pieces
        .map(({ text }) => text)
        .join('')
        .replaceAll(' ', '');
      const wanted = [
        ...portrait.rosettes.map(({ title, names, line }) => title + names + line),
        ...portrait.guests.map(({ player }) => player.name),
      ];
      expect(wanted.filter((text) => !all.includes(text.replaceAll(' ', '')))).to.eql([]);
      const isOutside = ({ left, right, top, bottom }) =>
        left < 96 || right > 1824 || top < 54 || bottom > 960;
      const overlaps = (one) =>
        pieces.some(
          (other) =>
            other !== one &&
            one.left < other.right &&
            other.left < one.right &&
            one.top < other.bottom &&
            other.top < one.bottom,
        );
      expect(pieces.filter((piece) => isOutside(piece) || overlaps(piece))).to.eql([]);
    });
  }
});

describe('the highlights with no TV', () => {
  it('play on each phone’s own board, are told in words, and a guest skips them for themselves alone', async () => {
    const listings = games.map(forRoom);
    const sofa = await openSofa(['Ann', 'Bo'], { listings, hosting: 'host' });
    const { rig, clients, hand, tap, says, until, playOut } = sofa;
    await rig.start('rocks-in-the-pot');
    await playOut();
    const [ann, bo] = [await hand(clients[0]), await hand(clients[1])];
    await tap(ann, 'Menu', 'End the night', 'Watch the highlights');
    const clip = await until(() => findAll(bo, 'parlour-clip')[0]);
    await until(() => findAll(clip, '.lit').length && textOf(find(clip, '[role=log]')));
    await expectAccessible(bo);
    await tap(bo, 'Skip');
    await says(bo, 'The night belongs to');
    expect(findAll(bo, 'ol.stack li')).to.have.length(rig.room.view.reel.highlights.length);
    expect(findAll(ann, 'parlour-clip')).to.have.length(1);
    await tap(ann, 'Skip');
    await says(ann, 'The night belongs to');
  });
});
