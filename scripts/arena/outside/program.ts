import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";

/** Far more than any answer needs, so that a program that prints for ever cannot fill the memory. */
const MOST_UNREAD = 65_536;

/** Why a program gave no line, worded to follow its name. */
export class NoAnswer extends Error {}

/** A shell command that answers each line on its input with a line on its output. */
export class Program {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  #unread = "";
  #failure: string | undefined;
  #heard = (): void => {};

  constructor(command: string) {
    this.#child = spawn(command, {
      shell: true,
      cwd: process.env.INIT_CWD,
      stdio: ["pipe", "pipe", "inherit"],
      // In a process group of its own, so that whatever the shell starts is stopped with it.
      detached: true,
    });
    this.#child.stdout.setEncoding("utf8").on("data", (text: string) => {
      if (this.#unread.length > MOST_UNREAD) return this.#fail("wrote far more than a move.");
      this.#unread += text;
      this.#heard();
    });
    // Writing to a program that has gone fails, but its exit says more.
    this.#child.stdin.on("error", () => {});
    this.#child.on("error", ({ message }) => this.#fail(`could not be started (${message}).`));
    this.#child.on("close", (code, signal) =>
      this.#fail(signal ? `was ended by ${signal}.` : `exited with code ${code}.`),
    );
  }

  async ask(line: string, seconds: number): Promise<string> {
    this.#child.stdin.write(`${line}\n`);
    const late = `gave no answer in ${seconds} s. Does it end each line, and flush its output?`;
    const timer = setTimeout(() => this.#fail(late), seconds * 1000);
    while (!this.#unread.includes("\n") && !this.#failure) {
      await new Promise<void>((resolve) => (this.#heard = resolve));
    }
    clearTimeout(timer);
    const end = this.#unread.indexOf("\n");
    if (end < 0) throw new NoAnswer(this.#failure);
    const answer = this.#unread.slice(0, end);
    this.#unread = this.#unread.slice(end + 1);
    return answer;
  }

  stop(): void {
    const { pid, stdin, stdout } = this.#child;
    try {
      if (pid) process.kill(-pid, "SIGKILL");
    } catch {
      // It has gone already.
    }
    stdin.destroy();
    stdout.destroy();
  }

  #fail(reason: string): void {
    this.#failure ??= reason;
    this.#heard();
  }
}
