/**
 * Stands in for webrtc-adapter, which PeerJS loads only to name the browser in reports that Parlour
 * never asks for. Its shims are for older browsers than ours, and weigh as much as PeerJS itself.
 */
export default { browserDetails: { browser: 'unknown', version: 0 } };
