//! The board's one generator. Nothing here searches, so drawing costs next to nothing.

use super::Trial;
use super::trial::FAR_REACHING;
use crate::board::{Board, MoveSet, reference};
use crate::harness::source::Source;

/// How often the reference searches so many boards. The least is all that moves on five places reach.
const NEAREST_BOARDS: [(usize, usize); 3] = [(234, 121), (20, 1500), (2, Trial::WHOLE_TABLE)];

/// Characters that a careless replay takes for a move, or cannot step over. The low byte of Ł is A.
const STRANGERS: [char; 10] = ['a', 'c', 'D', 'Z', '@', '[', ' ', '\0', 'Ł', 'Ａ'];

/// Random moves mostly reach every board in a few steps, so most sets are of another kind.
#[derive(Clone, Copy)]
enum Kind {
    Standard,
    OneFewer,
    SomeMore,
    TwoExchanged,
    OneChanged,
    FarReaching,
    OnFewPlaces,
    Random,
}

const KINDS: [(usize, Kind); 8] = [
    (86, Kind::Standard),
    (15, Kind::OneFewer),
    (12, Kind::SomeMore),
    (5, Kind::TwoExchanged),
    (5, Kind::OneChanged),
    (38, Kind::FarReaching),
    (80, Kind::OnFewPlaces),
    (15, Kind::Random),
];

/// Its parts come in the order in which a fuzzer, whose inputs grow slowly, should reach them.
pub(crate) fn trial(source: &mut Source) -> Trial {
    let kind = source.weighted(&KINDS);
    let survey = source.weighted(&NEAREST_BOARDS);
    let is_solved = source.below(3) == 0;
    // The whole searches of these few games are kept, so they cost little.
    let is_kept = is_solved && matches!(kind, Kind::FarReaching);
    let survey = if is_kept && source.chance_of(1, 4) { Trial::WHOLE_TABLE } else { survey };
    let (scrambled, any_board) = (shuffled(source, 8), shuffled(source, 8));
    let start = if is_solved { Board::SOLVED } else { scrambled };
    let moves = move_set(source, kind);
    let claimed_word = claimed_word(source, &moves);
    let targets = vec![target(source, start, &moves), any_board];
    let steps = source.below(49);
    Trial { start, moves, targets, survey, walk: source.bytes(steps), claimed_word }
}

/// A move set, a word to replay with it, and a start.
#[cfg(feature = "arbitrary")]
pub(crate) fn replay(source: &mut Source) -> (MoveSet, String, Board) {
    let kind = source.weighted(&KINDS);
    let moves = move_set(source, kind);
    let word = claimed_word(source, &moves);
    (moves, word, shuffled(source, 8))
}

/// Uniform boards are seldom shallow, so a target may also be the end of a short word.
pub(crate) fn target(source: &mut Source, start: Board, set: &MoveSet) -> Board {
    let letters = source.below(72);
    if letters >= 20 {
        return shuffled(source, 8);
    }
    let word: String = (0..letters).map(|_| source.pick(set.images()).0).collect();
    reference::replay(start, &word, set).expect("its letters are moves")
}

/// The solved board with its first `places` cells shuffled.
fn shuffled(source: &mut Source, places: usize) -> Board {
    let mut cells = Board::SOLVED.cells();
    source.shuffle(&mut cells[..places]);
    Board::trusted(cells)
}

fn move_set(source: &mut Source, kind: Kind) -> MoveSet {
    let images_of = |set: &MoveSet| set.images().iter().map(|m| m.1).collect::<Vec<Board>>();
    let mut images = images_of(&MoveSet::standard());
    let (first_letter, stride) = source.weighted(&[(4, ('A', 1)), (1, ('B', 3)), (1, ('S', 1))]);
    match kind {
        Kind::Standard => {}
        Kind::OneFewer => _ = images.remove(source.below(3)),
        Kind::SomeMore => images.extend((0..=source.below(5)).map(|_| shuffled(source, 8))),
        Kind::TwoExchanged => images.swap(source.below(3), source.below(3)),
        Kind::OneChanged => images[source.below(3)] = shuffled(source, 8),
        Kind::FarReaching => {
            images = images_of(&source.pick(&FAR_REACHING).parse().expect("a move set"));
        }
        Kind::OnFewPlaces => {
            let places = source.weighted(&[(1, 2), (2, 3), (3, 4), (4, 5), (4, 6), (2, 7)]);
            let (turn, count) = (source.below(8), 1 + source.below(8));
            images = (0..count).map(|_| turned(shuffled(source, places), turn)).collect();
        }
        Kind::Random => images = (0..=source.below(4)).map(|_| shuffled(source, 8)).collect(),
    }
    let letters = (first_letter..='Z').step_by(stride);
    MoveSet::new(letters.zip(images)).expect("one to eight moves")
}

/// The same move, made `turn` places further clockwise.
fn turned(image: Board, turn: usize) -> Board {
    let mut cells = image.cells().map(|cell| (cell - 1 + turn as u8) % 8 + 1);
    cells.rotate_right(turn);
    Board::trusted(cells)
}

/// Letters of the set, and up to two strangers. At times it is longer than any shortest word.
fn claimed_word(source: &mut Source, set: &MoveSet) -> String {
    let unit = source.weighted(&[(15, 1), (1, 20)]);
    let length = unit * source.below(24);
    let strangers = source.pick(&[0, 0, 1, 2]);
    let mut word: Vec<char> = (0..length).map(|_| source.pick(set.images()).0).collect();
    for _ in 0..strangers {
        word.insert(source.below(word.len() + 1), source.pick(&STRANGERS));
    }
    word.into_iter().collect()
}

#[cfg(feature = "proptest")]
impl Trial {
    /// A strategy for trials. It shrinks towards the standard puzzle and one near target.
    pub fn strategy() -> impl proptest::strategy::Strategy<Value = Trial> {
        Trial::drawn()
    }

    pub(super) fn drawn() -> crate::harness::strategy::Drawn<Trial> {
        crate::harness::strategy::Drawn::by(trial)
    }
}

#[cfg(feature = "proptest")]
impl proptest::arbitrary::Arbitrary for Trial {
    type Parameters = ();
    type Strategy = proptest::strategy::BoxedStrategy<Trial>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        proptest::strategy::Strategy::boxed(Trial::strategy())
    }
}

#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Trial {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        Ok(trial(&mut Source::reading(bytes)?))
    }
}
