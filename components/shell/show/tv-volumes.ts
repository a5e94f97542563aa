import { same } from '../../../src/engine/json.ts';
import type { Cancel } from '../../../src/platform/clock.ts';
import { play } from '../../kit/sound.ts';
import { setVolumes, volumes } from '../../kit/speaker.ts';
import type { LiveRoom } from '../context/live-room.ts';
import { speak } from './voice.ts';
import { t } from './messages.ts';

/**
 * The TV remembers its volumes from night to night. It tells the room what they are, so that the
 * captain's phone can change them there, and it follows.
 */
export function shareVolumes(room: LiveRoom): Cancel {
  void room.command({ type: 'volumes', volumes: volumes() });
  let known = room.view.volumes;
  return room.subscribe(() => {
    const [wanted, before] = [room.view.volumes, volumes()];
    if (!wanted || same(wanted, known)) return;
    setVolumes((known = wanted));
    // The music shows its new level by itself. These two need something to be judged by.
    if (wanted.effects !== before.effects) play('ready');
    if (wanted.voice !== before.voice) speak(t('How is this?'), 'host', t.language);
  });
}
