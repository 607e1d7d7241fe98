//! The file of weights.

use race_players::evaluator::{Network, WeightsError};

const FILE: &[u8] = include_bytes!("../../network.bin");

#[test]
fn the_weights_round_trip_and_fit_in_four_megabytes() {
    assert!(Network::from_bytes(FILE).unwrap().into_bytes() == FILE);
    assert!(FILE.len() <= 4_000_000);
}

#[test]
fn other_bytes_are_refused_with_the_reason() {
    let refusal = |bytes: &[u8]| Network::from_bytes(bytes).err();
    let with = |at: usize, byte| {
        let mut bytes = FILE.to_vec();
        bytes[at] = byte;
        refusal(&bytes)
    };
    assert_eq!([refusal(b""), with(0, b'X')], [Some(WeightsError::Foreign); 2]);
    assert_eq!(with(4, 1), Some(WeightsError::Version(1)));
    assert_eq!(
        [refusal(&FILE[..99]), refusal(&[FILE, &[0]].concat())],
        [Some(WeightsError::Size); 2]
    );
}
