//! A record that is accepted can be stepped through, written and read back.
#![no_main]

use live::Replay;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut replay) = Replay::read(bytes).map(|accepted| accepted.value) else { return };
    for moment in [replay.last_moment() / 2, replay.last_moment(), 0] {
        replay.seek(moment);
        _ = replay.caption();
    }
    let record = replay.whole().record();
    assert_eq!(Replay::read(record.to_file().as_bytes()).unwrap().value.whole().record(), record);
});
