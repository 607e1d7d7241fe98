//! Two pages send anything to a shared server.
#![no_main]

libfuzzer_sys::fuzz_target!(|script: &str| server::run_script(script));
