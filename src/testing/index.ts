export { checkGame, describeFault, type CheckReport, type Fault } from './check.ts';
export { playMatches, simulate, type Simulation, type SimulationSetup } from './simulate.ts';
export { Trial, type TrialSetup } from './trial.ts';
