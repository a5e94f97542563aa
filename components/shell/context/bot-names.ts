import { msg } from '../../../src/engine/message.ts';
import type { BotName } from '../../../src/room/model/names.ts';
import type { MemberView, RoomView } from '../../../src/room/protocol/views.ts';
import { t } from '../messages.ts';

const NAMES: { [Name in BotName]: Name } = {
  // Translators: this and the next seven are robots' names, after bits of machinery. Invent eight that differ, of ten letters at most.
  Cog: msg('Cog'),
  Widget: msg('Widget'),
  Sprocket: msg('Sprocket'),
  Gizmo: msg('Gizmo'),
  Bolt: msg('Bolt'),
  Ratchet: msg('Ratchet'),
  Dynamo: msg('Dynamo'),
  Piston: msg('Piston'),
};

const made = new WeakMap<RoomView, { language: string; view: RoomView }>();

/** The room names its bots with English words. This is its view with them in this device's language. */
export function withBotsNamed(given: RoomView): RoomView {
  const { language } = t;
  if (language === 'en') return given;
  const kept = made.get(given);
  if (kept?.language === language) return kept.view;
  const view = { ...given, people: given.people.map(named), gone: given.gone.map(named) };
  made.set(given, { language, view });
  return view;
}

function named(person: MemberView): MemberView {
  // A ninth bot is "Cog 2".
  const [word = '', ...lap] = person.name.split(' ');
  if (!person.bot || !Object.hasOwn(NAMES, word)) return person;
  return { ...person, name: [t.of(word), ...lap].join(' ') };
}
