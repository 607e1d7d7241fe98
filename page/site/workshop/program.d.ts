// What `crates/chase/workshop/src/bindings.rs` offers. The site's build bundles the script in.

export default function instantiate(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
export function doJob(job: string, ask: (question: string, ms: number) => string): string;
