//! Each game of a backup that is accepted either opens or is refused, and one that opens can be saved.
#![no_main]

use live::{Backup, Budget, Replay};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(backup) = Backup::read(bytes) else { return };
    assert_eq!(Backup::read(backup.to_file().as_bytes()).unwrap(), backup);
    for dated in backup.games {
        // One's own records may take minutes, which the fuzzer would call a hang.
        let is_brief = Replay::read_within(dated.save.record.as_bytes(), Budget::STRANGER).is_ok();
        if let Some(Ok(resumed)) = is_brief.then(|| dated.save.resume()) {
            _ = resumed.game.summary();
            assert!(resumed.game.save().resume().is_ok());
        }
    }
});
