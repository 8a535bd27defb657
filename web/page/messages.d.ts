// What the page and the game say to each other, as `src/web/message.rs` has it.

export type Bytes = Uint8Array<ArrayBuffer>;
export type Pair = [number, number];
export type FileKind = "game" | "mod";
export type Control = { key: string } | { button: string } | { pad: string };

export type GameInput =
  | { down: Control }
  | { up: Control }
  | { edit: "backspace" | { insert: string } }
  | { pointer: Pair | null }
  | { wheel: number }
  | { left_stick: Pair }
  | { right_stick: Pair }
  | { touch: { id: number; phase: "start" | "move" | "end" | "cancel"; at: Pair } }
  | "back"
  | "focus_lost"
  | "focus_gained"
  | "pad_connected"
  | "pad_lost"
  | "spare_pad_lost";

export type Feed = (event: GameInput) => void;

export interface PageSize {
  pixels: Pair;
  ratio: number;
  is_phone: boolean;
}

export type PageMessage =
  | { type: "files" | "save" | "left_fullscreen" | "describe" }
  | { type: "pack" | "stored"; name: string }
  | { type: "start"; query: Record<string, string>; languages: readonly string[] }
  | ({ type: "resize" } & PageSize)
  | { type: "input"; event: GameInput }
  | { type: "frame"; elapsed: number }
  | { type: "sound"; frames: number }
  | { type: "picked"; kind: FileKind; name: string };

export interface GameState {
  language: string;
  fullscreen: boolean;
  is_typing: boolean;
  has_run: boolean;
  is_in_menu: boolean;
  frame_period: number;
}

export type GameMessage =
  | { type: "picture"; size: Pair; scale: number | null }
  | { type: "sound" | "crash_replay" }
  | { type: "store" | "remove" | "download"; name: string }
  | { type: "pick"; kind: FileKind }
  | { type: "awaited"; packs: string[] }
  | ({ type: "state" } & GameState)
  | { type: "description"; game: unknown }
  | { type: "result"; json: string }
  | { type: "failed"; cause: string };

/** What `web/build` writes into the page: the first parts, and then the packs in the order that a campaign needs them. */
export type Parts = Record<string, { url: string; size: number; unpacked?: number }>;
