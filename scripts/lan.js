import { run, say, SEARCH_PATH } from './run.js';

const ADDRESS = '192.168.77.10';

// Chromium gathers no WebRTC candidates without an interface that is up and a default route.
// The route leads to a router that does not exist, so nothing can leave.
const WIRING = [
  'ip link set lo up',
  'ip link add eth0 type veth peer name router0',
  `ip address add ${ADDRESS}/24 dev eth0`,
  // An IPv6 address would arrive a second later, and Chromium fails all that is loading when one does.
  'for end in eth0 router0; do ip link set $end addrgenmode none 2>/dev/null || true; done',
  'ip link set router0 up',
  'ip link set eth0 up',
  'ip route add default via 192.168.77.1 dev eth0',
].join(' && ');

/**
 * Runs a command on a private LAN with no internet: a fresh network namespace, in which
 * `PARLOUR_LAN` is this machine's address. Where there are no namespaces it runs on the machine
 * itself, and `PARLOUR_LAN` is unset.
 */
export function runOnLan(command, options = {}) {
  const inside = ['unshare', '-rn', 'sh', '-c', `${WIRING} && exec "$@"`, 'lan'];
  const env = { ...process.env, ...options.env, PATH: SEARCH_PATH, PARLOUR_LAN: ADDRESS };
  if (run([...inside, 'true'], { env, stdio: 'ignore' })) {
    return run([...inside, ...command], { ...options, env });
  }
  say('no network namespaces here: using the machine’s own network, and skipping network faults');
  return run(command, { ...options, env: { ...process.env, ...options.env } });
}
