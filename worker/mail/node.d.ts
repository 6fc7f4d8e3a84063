// As much of Node's sockets as we use. All of Node's types would clash with the Worker's own.
declare module "node:net" {
  export interface Socket {
    on(event: "error", listener: (error: Error) => void): void;
    destroy(): void;
  }
  export function connect(to: { host: string; port: number }, onOpen: () => void): Socket;
}

declare module "node:tls" {
  import type { Socket } from "node:net";
  export function connect(to: { host: string; port: number }, onOpen: () => void): Socket;
}

// These two are what nodemailer's own types build on.
declare module "node:events" {
  export class EventEmitter {
    on(event: "error", listener: (error: Error) => void): void;
  }
}

declare namespace NodeJS {
  interface ErrnoException extends Error {}
}
