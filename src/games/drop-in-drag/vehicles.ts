import { msg } from '../../engine/index.ts';

export interface Stats {
  acceleration: number;
  speed: number;
}

export interface Vehicle extends Stats {
  name: string;
  quip: string;
}

function vehicle(name: string, acceleration: number, speed: number, quip: string): Vehicle {
  return { name, acceleration, speed, quip };
}

/** The products run from 12 to 18, so that a 6 in the worst beats a 3 in the best. */
export const VEHICLES = {
  // Translators: each vehicle has a name and a quip. Both are jokes, so write them afresh to suit the drawing.
  hatchback: vehicle(
    msg('Nan’s Hatchback'),
    3,
    4,
    msg('One careful owner. She wants it back by six.'),
  ),
  van: vehicle(msg('Ice-Cream Van'), 4, 3, msg('The tune speeds up when you do.')),
  hearse: vehicle(msg('Late Hearse'), 2, 6, msg('The passenger has never complained.')),
  mower: vehicle(msg('Ride-On Mower'), 6, 2, msg('Leaves a lovely stripe.')),
  bus: vehicle(msg('Night Bus'), 2, 7, msg('Not stopping, however hard you wave.')),
  trolley: vehicle(msg('Shopping Trolley'), 7, 2, msg('Pulls to the left.')),
  hotdog: vehicle(msg('Hot Dog Rod'), 3, 5, msg('Nobody asks what is in the engine.')),
  tractor: vehicle(msg('Angry Tractor'), 5, 3, msg('Forty years of being overtaken end today.')),
  duck: vehicle(msg('Pedalo Duck'), 4, 4, msg('Calm on top, frantic underneath.')),
  bathtub: vehicle(msg('Runaway Bathtub'), 2, 8, msg('It was occupied at the time.')),
  sofa: vehicle(msg('Rocket Sofa'), 8, 2, msg('Nought to sixty without getting up.')),
  dragster: vehicle(msg('Actual Dragster'), 3, 6, msg('Somebody misread the invitation.')),
};

export type VehicleId = keyof typeof VEHICLES;
export const VEHICLE_IDS = Object.keys(VEHICLES) as VehicleId[];
