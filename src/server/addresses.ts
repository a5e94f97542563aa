import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

export type Adapters = NodeJS.Dict<NetworkInterfaceInfo[]>;

const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|vnic|lx[cd]br|cni|podman|flannel|bridge|awdl|llw)|vethernet|virtualbox|vmware|hyper-v|wsl/i;
const TUNNEL_NAME =
  /^(u?tun|tap|wg|ppp|ipsec|zt|ham)|vpn|tailscale|zerotier|wireguard|nordlynx|cloudflare/i;
const WIRELESS_NAME = /^(wl|en0$)|wi-?fi|wlan|wireless/i;
const WIRED_NAME = /^(eth|en)/i;
/** Docker, VirtualBox, VMware, Parallels and libvirt, on the host's side. Tunnels have none. */
const VIRTUAL_MAC = /^(02:42|0a:00:27|00:50:56:c0|00:1c:42:00|52:54:00|00:00:00:00:00:00)/i;

/** How likely it is that phones on the sofa can reach this address. */
function likelihood(name: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  const clues: [boolean, number][] = [
    [VIRTUAL_NAME.test(name) || TUNNEL_NAME.test(name), -16],
    [address.startsWith('169.254.'), -12],
    [VIRTUAL_MAC.test(mac) || netmask === '255.255.255.255', -8],
    [WIRELESS_NAME.test(name), 4],
    [WIRED_NAME.test(name), 2],
    // A router hands out addresses and keeps .1; a laptop that has .1 made that network itself.
    [address.endsWith('.1'), -3],
    [/^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./.test(address), 2],
    [address.startsWith('192.168.'), 1],
  ];
  return clues.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0);
}

/** This machine's IPv4 addresses, with the likeliest to be the room's Wi-Fi first. */
export function rankAddresses(adapters: Adapters = readAdapters()): string[] {
  const ranked = Object.entries(adapters)
    .flatMap(([name, infos = []]) =>
      infos
        .filter((info) => info.family === 'IPv4' && !info.internal)
        .map((info) => ({ address: info.address, score: likelihood(name, info) })),
    )
    .sort((a, b) => b.score - a.score);
  return [...new Set(ranked.map(({ address }) => address))];
}

function readAdapters(): Adapters {
  try {
    return networkInterfaces();
  } catch {
    // Android and some sandboxes forbid the question. `--host` still works there.
    return {};
  }
}
