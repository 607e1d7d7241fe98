//! The files of weights.

use race_players::evaluator::{Network, WeightsError};

fn file(players: usize) -> Vec<u8> {
    std::fs::read(format!("{}/weights/{players}.bin", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_weights_round_trip_and_fit_in_three_megabytes() {
    let files = [2, 3, 4, 5, 6].map(file);
    assert!(files.iter().all(|bytes| Network::from_bytes(bytes).unwrap().into_bytes() == *bytes));
    assert!(files.concat().len() <= 3_000_000);
}

#[test]
fn other_bytes_are_refused_with_the_reason() {
    let refusal = |bytes: &[u8]| Network::from_bytes(bytes).err();
    let with = |at: usize, byte| {
        let mut bytes = file(2);
        bytes[at] = byte;
        refusal(&bytes)
    };
    assert_eq!([refusal(b""), with(0, b'X'), with(5, 7)], [Some(WeightsError::Foreign); 3]);
    assert_eq!(with(4, 9), Some(WeightsError::Version(9)));
    assert_eq!([refusal(&file(2)[..99]), with(5, 3)], [Some(WeightsError::Size); 2]);
}
