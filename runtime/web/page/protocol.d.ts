// The messages between the page and the game. `src/protocol.rs` says what each field means.

export type KeyCode = string | { Char: string } | { F: number };
export type Button = "Left" | "Right" | "WheelUp" | "WheelDown";

export type Input =
  | { Key: { code: KeyCode; ctrl: boolean; shift: boolean } }
  | { Mouse: { button: Button; x: number; y: number } }
  | { Paste: string };

export type Action =
  | { kind: "open"; query: [string, string][]; today: string }
  | { kind: "input"; input: Input }
  | { kind: "stored"; batch: number; failure: string | null }
  | { kind: "tick" | "shown" | "resend" | "settings" | "save" | "list" }
  | { kind: "export"; name: string }
  | { kind: "restore" | "read" | "delete"; path: string }
  | { kind: "upload" | "watch"; file: string };

export interface Size {
  columns: number;
  rows: number;
}

export type Bytes = Uint8Array<ArrayBuffer>;

/** In the JSON, `B` is where the bytes start and end in the attachment. */
export type Write<B = Bytes> =
  | { kind: "put"; path: string; offset: number; bytes: B; urgent: boolean }
  | { kind: "remove"; path: string }
  | { kind: "record"; name: string; bytes: B };

export type FileWrite = Exclude<Write, { kind: "record" }>;

export type Answer<B = Bytes> =
  | { kind: "listing"; runs: { name: string; label: string }[]; files: { path: string; bytes: number }[] }
  | { kind: "file"; name: string; bytes: B }
  | { kind: "imported"; sentence: string }
  | { kind: "watching"; name: string };

export interface Reply<B = Bytes> {
  frame: Frame | null;
  writes: Write<B>[];
  batch: number | null;
  wait: number | null;
  progress: { turn: number; state: string } | null;
  busy: boolean;
  answer: Answer<B> | null;
  problem: string | null;
}

export type CellRun = [cells: number, text: string, ink: number, paper: number, style: number];

export interface Frame {
  rows: { y: number; text: string; runs: CellRun[] }[];
  paper: number;
  least: [columns: number, rows: number];
  controls: Controls;
  hero: Hero | null;
  saving: boolean;
  mouse: boolean;
}

export interface Control {
  label: string;
  input: Input;
  is_current: boolean;
}

export interface Focus {
  x: number;
  y: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Controls {
  keys: Control[];
  choices: Control[];
  focus: Focus | null;
  typed: string | null;
}

export interface Hero {
  name: string;
  campaign: string;
  race: string | null;
  class: string | null;
  seed: string;
  ended: boolean;
}
