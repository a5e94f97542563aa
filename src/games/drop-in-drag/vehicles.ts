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
  hatchback: vehicle('Nan’s Hatchback', 3, 4, 'One careful owner. She wants it back by six.'),
  van: vehicle('Ice-Cream Van', 4, 3, 'The tune speeds up when you do.'),
  hearse: vehicle('Late Hearse', 2, 6, 'The passenger has never complained.'),
  mower: vehicle('Ride-On Mower', 6, 2, 'Leaves a lovely stripe.'),
  bus: vehicle('Night Bus', 2, 7, 'Not stopping, however hard you wave.'),
  trolley: vehicle('Shopping Trolley', 7, 2, 'Pulls to the left.'),
  hotdog: vehicle('Hot Dog Rod', 3, 5, 'Nobody asks what is in the engine.'),
  tractor: vehicle('Angry Tractor', 5, 3, 'Forty years of being overtaken end today.'),
  duck: vehicle('Pedalo Duck', 4, 4, 'Calm on top, frantic underneath.'),
  bathtub: vehicle('Runaway Bathtub', 2, 8, 'It was occupied at the time.'),
  sofa: vehicle('Rocket Sofa', 8, 2, 'Nought to sixty without getting up.'),
  dragster: vehicle('Actual Dragster', 3, 6, 'Somebody misread the invitation.'),
};

export type VehicleId = keyof typeof VEHICLES;
export const VEHICLE_IDS = Object.keys(VEHICLES) as VehicleId[];
