// What `crates/browser/src/bindings.rs` offers. The site's build puts the script beside this.

export default function instantiate(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function answerHint(question: string): string;

export class Tab {
  static open(): Tab;
  nextTick(): number | undefined;
  tick(): void;
  request(json: string): void;
  openFile(bytes: Uint8Array): void;
  wantsNetwork(): boolean;
  supplyNetwork(weights: Uint8Array): boolean;
  takeReplies(): string;
  isChanged(): boolean;
  isFailing(): boolean;
  sequence(): number;
  exchange(newer: string): string;
  endExchange(): void;
  failExchange(errorName: string, message: string): void;
  takeQuestion(): string | undefined;
  finishHint(answer: string): void;
}
