declare const VERSION: string;
/** Each file's SHA-256, in base64, by its path. */
declare const FILES: Record<string, string>;
