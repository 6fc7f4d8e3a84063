/** A notification, ready for any channel. */
export interface Message {
  readonly title: string;
  readonly body: string;
  /** The page that a tap opens. */
  readonly path: string;
  /** Of messages with one tag, a device keeps the newest. */
  readonly tag: string;
  readonly badge: number;
  readonly urgent: boolean;
  /** How long it is worth delivering. */
  readonly seconds: number;
}
