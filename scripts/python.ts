import { findProgram } from "./programs.ts";

export function missingPythonPackages(): string[] {
  return findProgram(["python3"]) ? [] : ["python3"];
}

export function pythonPath(): string {
  const path = findProgram(["python3"]);
  if (!path) throw new Error("The example bot's tests found no python3. Install Python 3.");
  return path;
}
