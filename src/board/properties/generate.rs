//! The board's generators. Nothing here searches, so generating costs next to nothing.

use super::Trial;
use super::trial::FAR_REACHING;
use crate::board::{Board, MoveSet, reference};
use crate::harness::source::Source;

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

/// A start and its moves.
pub(crate) fn game(source: &mut Source) -> (Board, MoveSet) {
    let kind = source.weighted(&KINDS);
    let is_solved = source.below(3) == 0;
    let scrambled = shuffled(source, 8);
    (if is_solved { Board::SOLVED } else { scrambled }, moves_of_kind(source, kind))
}

/// A case in which the reference searches a part of the game, or at times all of it.
#[cfg(feature = "proptest")]
fn mixed_trial(source: &mut Source) -> Trial {
    // The least is all that moves on five places reach.
    let survey = source.weighted(&[(234, 121), (20, 1500), (2, Trial::WHOLE_TABLE)]);
    let mut trial = trial(source, survey);
    trial.targets.push(shuffled(source, 8));
    trial
}

/// A case of well under a millisecond, for a fuzzer. It keeps the inputs that reach the most code, so
/// costly ones must be impossible, not merely rare.
#[cfg(feature = "arbitrary")]
fn quick_trial(source: &mut Source) -> Trial {
    const SURVEY: usize = 5;
    trial(source, SURVEY)
}

/// Its parts come in the order in which a fuzzer, whose inputs grow slowly, should reach them.
fn trial(source: &mut Source, survey: usize) -> Trial {
    const LONGEST_WALK: usize = 48;
    let (start, moves) = game(source);
    let targets = vec![target(source, start, &moves)];
    let steps = source.below(LONGEST_WALK + 1);
    let claimed_word = claimed_word(source, &moves);
    Trial { start, moves, targets, survey, walk: source.bytes(steps), claimed_word }
}

/// Uniform boards are seldom shallow, so a target may also be the end of a short word.
pub(crate) fn target(source: &mut Source, start: Board, set: &MoveSet) -> Board {
    const LONGEST_WORD: usize = 19;
    let is_uniform = source.chance_of(13, 18);
    if is_uniform {
        return shuffled(source, 8);
    }
    let letters = source.below(LONGEST_WORD + 1);
    let word: String = (0..letters).map(|_| source.pick(set.images()).0).collect();
    reference::replay(start, &word, set).expect("its letters are moves")
}

/// The solved board with its first `places` cells shuffled.
pub(crate) fn shuffled(source: &mut Source, places: usize) -> Board {
    let mut cells = Board::SOLVED.cells();
    source.shuffle(&mut cells[..places]);
    Board::trusted(cells)
}

#[cfg(feature = "arbitrary")]
pub(crate) fn move_set(source: &mut Source) -> MoveSet {
    let kind = source.weighted(&KINDS);
    moves_of_kind(source, kind)
}

fn moves_of_kind(source: &mut Source, kind: Kind) -> MoveSet {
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
            images = images_on(source, places);
        }
        Kind::Random => images = (0..=source.below(4)).map(|_| shuffled(source, 8)).collect(),
    }
    let letters = (first_letter..='Z').step_by(stride);
    MoveSet::new(letters.zip(images)).expect("one to eight moves")
}

/// Moves that rearrange only so many `places`, and so reach few boards.
#[cfg(feature = "self-check")]
pub(crate) fn small_move_set(source: &mut Source, places: usize) -> MoveSet {
    MoveSet::new(('A'..='Z').zip(images_on(source, places))).expect("one to eight moves")
}

fn images_on(source: &mut Source, places: usize) -> Vec<Board> {
    let turn = source.below(8);
    let count = 1 + source.below(8);
    (0..count).map(|_| turned(shuffled(source, places), turn)).collect()
}

/// The same move, made `turn` places further clockwise.
fn turned(image: Board, turn: usize) -> Board {
    let mut cells = image.cells().map(|cell| (cell - 1 + turn as u8) % 8 + 1);
    cells.rotate_right(turn);
    Board::trusted(cells)
}

/// Letters of the set, and up to two strangers. At times it is longer than any shortest word.
pub(crate) fn claimed_word(source: &mut Source, set: &MoveSet) -> String {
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
    /// A strategy for cases. It shrinks towards the standard puzzle and one near target.
    pub fn strategy() -> impl proptest::strategy::Strategy<Value = Trial> {
        Trial::generated()
    }

    pub(super) fn generated() -> crate::harness::strategy::Generated<Trial> {
        crate::harness::strategy::Generated::by(mixed_trial)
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
crate::harness::source::arbitrary_by!(Trial, quick_trial);
