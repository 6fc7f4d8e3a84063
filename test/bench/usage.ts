/** Where the metered Worker tells what it has used so far. */
export const METER_PATH = "/api/meter";

export const NO_USAGE = {
  workerRequests: 0,
  /** Calls, alarms and closing sockets. */
  objectRequests: 0,
  socketMessages: 0,
  /** By SQL, index entries included. */
  rowsWritten: 0,
  alarmWrites: 0,
  rowsRead: 0,
  milliseconds: 0,
  /** The part of that time that clubs took. */
  clubMilliseconds: 0,
  storedBytes: 0,
  /** Calls that have yet to finish. */
  running: 0,
  /** Alarms that are set for the next few seconds. */
  alarmsSoon: 0,
};

export type Usage = typeof NO_USAGE;

export function usageFrom(figure: (name: keyof Usage) => number) {
  const names = Object.keys(NO_USAGE) as (keyof Usage)[];
  return Object.fromEntries(names.map((name) => [name, figure(name)])) as Usage;
}

export const rowsIn = ({ rowsWritten, alarmWrites }: Usage) => rowsWritten + alarmWrites;
