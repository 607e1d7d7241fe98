//! A guest opens any link. The input is tried as it is, and packed, since no guess passes the checksum.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let data = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(format!("Title\n{text}").as_bytes(), 1));
    let packed =
        ["world", "board", "game", "squirrel"].map(|kind| format!("share/1/{kind}/{data}"));
    let links = packed.into_iter().chain([text.replace('\n', "|")]);
    let opened = |link| format!(">{{\"name\":\"l\",\"content\":\"link\"}}|{link}\n");
    server::run_script(&links.map(opened).collect::<String>());
});
