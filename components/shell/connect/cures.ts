import {
  BrickWall,
  Globe,
  Laptop,
  Link,
  LockOpen,
  QrCode,
  Router,
  ShieldAlert,
  Signal,
  Tv,
  Wifi,
} from 'lucide';
import { msg } from '../../../src/engine/message.ts';
import type { Cure } from './advice.ts';

export const CURES = {
  sameWifi: {
    icon: Wifi,
    cause: msg('On another network?'),
    cure: msg('Put the phone on the same Wi-Fi as the laptop, and switch off any VPN.'),
  },
  mobileData: {
    icon: Signal,
    cause: msg('Wi-Fi with no internet?'),
    cure: msg('Phones slip back to mobile data. Switch that off, or choose to stay connected.'),
  },
  firewall: {
    icon: BrickWall,
    cause: msg('The laptop’s firewall?'),
    cure: msg('Let “node” accept incoming connections. On Windows, set this network to Private.'),
  },
  isolation: {
    icon: Router,
    cause: msg('Guest, hotel or office Wi-Fi?'),
    cure: msg(
      'It may keep devices apart. Start a hotspot on one phone, and put everything on that.',
    ),
  },
  // Since macOS 15. Safari is exempt; other browsers fail without a word if it was once refused.
  localNetwork: {
    icon: ShieldAlert,
    cause: msg('Is the table on a Mac?'),
    cure: msg('Allow its browser in System Settings, Privacy & Security, Local Network.'),
  },
  // With its Not Secure Connection Warning on, Safari stops at a page of its own.
  plainHttp: {
    icon: LockOpen,
    cause: msg('Safari says “not secure”?'),
    cure: msg('Tap Continue, or switch off Not Secure Connection Warning in its settings.'),
  },
  serverStopped: {
    icon: Laptop,
    cause: msg('Laptop asleep, or Parlour stopped?'),
    cure: msg('Wake it, or start Parlour again. If the TV shows a new QR code, scan that.'),
  },
  internet: {
    icon: Globe,
    cause: msg('No internet?'),
    cure: msg(
      'The broker that introduces phones to the table is online. Pairing by QR needs none.',
    ),
  },
  ownInternet: {
    icon: Globe,
    cause: msg('Is this device online?'),
    cure: msg('It keeps trying, and your seat is kept.'),
  },
  oldLink: {
    icon: Link,
    cause: msg('Has the link changed?'),
    cure: msg(
      'A tunnel that stops comes back under a new address. Ask the host for the link again.',
    ),
  },
  useLink: {
    icon: Link,
    cause: msg('The link always works.'),
    cure: msg('Ask the host to send it, or scan the QR code. Meanwhile this page keeps trying.'),
  },
  wrongCode: {
    icon: Tv,
    cause: msg('Is the party still on the TV?'),
    cure: msg('Check the code there, or scan its QR code again.'),
  },
  pair: {
    icon: QrCode,
    cause: msg('Your seat is kept.'),
    cure: msg('Choose “Pair a phone” in the table’s menu, then scan its code here.'),
  },
} satisfies Record<string, Cure>;
