import { Peer } from 'peerjs';
import { nextPaint, lastTouch } from './moments.js';
import { THINKING_MS } from './thinking.js';

/** PeerJS and IndexedDB with nothing of Parlour's on top. */

const { hostname, port } = location;
const signIn = (id) =>
  new Promise((resolve) => {
    const config = { iceServers: [{ urls: `stun:${hostname}:${port}` }] };
    const peer = new Peer(id, { host: hostname, port: Number(port), path: '/lan/broker/', config });
    peer.once('open', () => resolve(peer));
  });

async function timed(count, once) {
  const times = [];
  while (times.length < count) {
    await new Promise((resolve) => setTimeout(resolve, THINKING_MS));
    const started = performance.now();
    await new Promise(once);
    times.push(performance.now() - started);
  }
  return times;
}

const dial = async () => {
  const peer = await signIn(`hand-${crypto.getRandomValues(new Uint32Array(1))}`);
  const channel = peer.connect('hand-echo', { reliable: true, serialization: 'raw' });
  await new Promise((resolve) => channel.once('open', resolve));
  return channel;
};

const calling = location.hash === '#call' ? dial() : null;
let painted;

window.bench = {
  async host() {
    const peer = await signIn('hand-echo');
    peer.on('connection', (channel) => channel.on('data', (data) => channel.send(data)));
  },

  /** As a TV: a box that moves at every message. */
  async showBox() {
    const box = document.body.appendChild(document.createElement('div'));
    box.style.cssText = 'position: absolute; left: 0; width: 100px; height: 100px; background: red';
    const move = () => {
      box.style.left = `${(parseInt(box.style.left) + 20) % 1000}px`;
      painted = nextPaint();
    };
    (await signIn('hand-echo')).on('connection', (channel) => channel.on('data', move));
  },

  /** As a phone: one button, which sends a message. */
  async showButton() {
    const channel = await calling;
    const button = document.body.appendChild(document.createElement('button'));
    button.style.cssText = 'position: fixed; inset: 0; width: 100%';
    button.onclick = () => channel.send(new Uint8Array(90));
  },

  lastTouch,
  painted: () => painted,

  async echoes(count) {
    const channel = await calling;
    return timed(count, (done) => {
      channel.once('data', done);
      channel.send(new Uint8Array(90));
    });
  },

  async commits(count) {
    const opening = indexedDB.open('bare');
    opening.onupgradeneeded = () => opening.result.createObjectStore('moves');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    let key = 0;
    return timed(count, (done) => {
      const change = opening.result.transaction('moves', 'readwrite');
      change.objectStore('moves').put({ card: 7 }, key++);
      change.oncomplete = done;
    });
  },
};
