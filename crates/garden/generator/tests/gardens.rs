//! What every generated garden promises. How bots fare in them is tested with the bots.

use garden::{Compression, Draft, Setting, World};
use garden_generator::{Difficulty, Garden};
use proptest::prelude::*;
use proptest::sample::select;

/// FNV-1a, since the standard library's hash may change.
fn fingerprint(gardens: impl Iterator<Item = Garden>) -> u64 {
    let bytes = gardens.flat_map(|garden| garden.to_file().into_bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// People share seeds and dates. If this fails, undo the change; never renew these figures.
#[test]
fn a_seed_gives_the_same_garden_in_every_release() {
    let seeds = || (0..10).chain([20_261_230, u64::MAX]);
    let of = |difficulty| fingerprint(seeds().map(|seed| Garden::generate(difficulty, seed)));
    assert_eq!(
        Difficulty::ALL.map(of),
        [
            11293605061009252459,
            13634518128341284661,
            9928178184109678919,
            13890750717752685022,
            7210327018189974000
        ]
    );
    assert_eq!(fingerprint((1..=12).map(|number| Garden::of_run(7, number))), 8070397053074402575);
}

#[test]
fn a_difficulty_is_from_1_to_5() {
    let read =
        ["1", "5", "0", "6", "", "-1", "2.0"].map(|text| text.parse().ok().map(Difficulty::get));
    assert_eq!(read, [Some(1), Some(5), None, None, None, None, None]);
}

#[test]
fn a_run_climbs_the_difficulties_and_then_its_insects_get_faster() {
    for (difficulty, number) in Difficulty::ALL.into_iter().zip(1..) {
        assert_eq!(Garden::of_run(3, number).world(), Garden::generate(difficulty, 3).world());
    }
    let speed = |number| Garden::of_run(3, number).world().settings()[Setting::WaspMoveFrequency];
    assert_eq!([5, 6, 7, 50, u32::MAX].map(speed), [3, 4, 5, 48, 100]);
}

fn gardens() -> impl Strategy<Value = Garden> {
    prop_oneof![
        4 => (select(&Difficulty::ALL[..]), any::<u64>())
            .prop_map(|(difficulty, seed)| Garden::generate(difficulty, seed)),
        1 => (any::<u64>(), 6..200u32).prop_map(|(seed, number)| Garden::of_run(seed, number)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn each_is_readable_winnable_and_the_same_when_written_and_read_again(garden in gardens()) {
        let file = garden.to_file();
        let read = World::read(file.as_bytes()).unwrap();
        prop_assert_eq!(read.diagnostics, []);
        prop_assert_eq!(Draft::read(file.as_bytes()).unwrap().value.check(), []);
        let world = read.value;
        prop_assert_eq!(world.obstacle(), None);
        for form in [Compression::Plain, Compression::Counted] {
            prop_assert_eq!(&World::read(world.to_file(form).as_bytes()).unwrap().value, &world);
        }
        let settings = world.settings();
        let longest_rest = settings[Setting::GardenerEnergy] * settings[Setting::EnergyRecoverDuration];
        prop_assert!(longest_rest < 5100);
    }
}
